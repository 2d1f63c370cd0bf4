// «Mine partier»: every game on the device, and the results by level.

import { button, el, setText } from "../../dom.ts";
import { dayOf } from "../../game/calendar.ts";
import { type Game, newGame, ownSides } from "../../game/game.ts";
import { replay } from "../../game/replay.ts";
import { formatPdn } from "../../pdn/write.ts";
import { curveOf } from "../../storage/results.ts";
import type { SavedGame } from "../../storage/saved-game.ts";
import { confirm, titledDialog } from "../dialog.ts";
import { download } from "../files/download.ts";
import { icon } from "../icons.ts";
import type { Kit } from "../kit.ts";
import { PART_ICONS } from "../part-icons.ts";
import { strengthCurve } from "./curve.ts";
import { resultCards } from "./results.ts";
import { smallBoard } from "./small-board.ts";
import { summarise } from "./summary.ts";
import "../../../styles/my-games.css";

/** More than a screenful. The list opens with these, and the others follow between frames. */
const ROWS_AT_ONCE = 25;

/** So many of the newest games with friends are read again when the list opens. */
const GAMES_TO_REFRESH = 6;

const mayHaveChanged = ({ game, friend }: SavedGame): boolean => !!friend && (!game.result || !!friend.rematchOffer);

export function create({ screen, board, actions }: Kit): () => void {
  const { session } = screen;
  const { library } = session;
  const warning = el("p", { class: "notice", role: "alert" });
  const curve = el("div", { class: "curve" });
  const results = el("ul", { class: "results" });
  const total = el("p", { tabindex: -1 });
  const list = el("ul", { class: "saved-games" });
  const downloadLabel = screen.text((words) => words.myGames.downloadAll);
  const downloadButton = button("link", downloadAll, icon(PART_ICONS.importGame), downloadLabel);
  const bar = el("div", { class: "list-bar" }, total, downloadButton);
  const dialog = titledDialog(screen, "my-games", (words) => words.actions.myGames, warning, curve, results, bar, list);
  let games: Game[] = [];
  let nextFrame = 0;
  let dates = new Intl.DateTimeFormat();

  /** Drawing a small board takes playing its game through, so that waits until the row is seen. */
  const sight = new IntersectionObserver((changes) => {
    for (const { target, isIntersecting } of changes) {
      const game = isIntersecting && library.get(target.getAttribute("data-game") ?? "")?.game;
      if (!game) continue;
      const picture = smallBoard(replay(game).position.pieces, ownSides(game)[0] ?? "white");
      target.querySelector(".small-board")?.replaceChildren(picture);
      sight.unobserve(target);
    }
  });

  // The button that opened the list may have gone with a deleted game.
  dialog.addEventListener("close", () => session.started || board.focus());

  function downloadAll(): void {
    const readable = games.flatMap(({ id }) => library.get(id)?.game ?? []);
    download(`dam-${dayOf(Date.now())}.pdn`, readable.map((game) => formatPdn(game, screen.words)).join("\n"));
  }

  async function open({ id }: Game, then: () => unknown): Promise<void> {
    const game = library.get(id)?.game;
    if (!game) return setText(warning, screen.words.myGames.unreadable);
    const isOpen = await screen.open(game, { resumed: true });
    dialog.close();
    if (!isOpen) return;
    board.focus();
    await then();
  }

  async function remove(game: Game, row: HTMLElement): Promise<void> {
    const isSure = await confirm(
      screen,
      (words) =>
        library.get(game.id)?.friend && !game.result ? words.myGames.removeSeat : words.myGames.removeQuestion,
      (words) => words.myGames.removeYes,
    );
    if (!isSure) return;
    session.remove(game.id, newGame(screen.options.setup));
    games = games.filter((other) => other.id !== game.id);
    (row.nextElementSibling?.querySelector("button") ?? total).focus();
    row.remove();
    drawTotal();
  }

  function rowFor(saved: SavedGame): HTMLElement {
    const [{ words }, { game }] = [screen, saved];
    const { opponent, outcome, kind, facts } = summarise(saved, words);
    const date = dates.format(game.playedAt ?? game.startedAt);
    const goesOn = !!saved.line || (!game.result && !game.source);
    const tool = (name: "review" | "remove", label: string, act: () => void) => {
      const element = button("step", act, icon(PART_ICONS[name]));
      return Object.assign(element, { title: label, ariaLabel: `${label}: ${opponent}, ${date}` });
    };
    const main = button(
      "saved-game",
      () => open(game, () => goesOn || session.browse(0)),
      el("span", { class: "unseen" }, `${goesOn ? words.myGames.resume : words.myGames.replay}: `),
      el("span", { class: "small-board" }),
      el("b", {}, opponent),
      " ",
      el(
        "span",
        { class: "facts" },
        el("span", { class: "outcome", "data-kind": kind }, outcome),
        " ",
        facts.join(" · "),
      ),
      " ",
      el("small", {}, date),
    );
    const tools = el("div");
    const row = el("li", { "data-game": game.id }, main, tools);
    if (!goesOn && game.moves.length > 0 && actions.exists("review")) {
      tools.append(tool("review", words.actions.review, () => open(game, () => actions.run("review"))));
    }
    tools.append(tool("remove", words.myGames.remove, () => remove(game, row)));
    sight.observe(row);
    return row;
  }

  function addRows(waiting: SavedGame[]): void {
    list.append(...waiting.splice(0, ROWS_AT_ONCE).map(rowFor));
    if (waiting.length > 0) nextFrame = requestAnimationFrame(() => addRows(waiting));
  }

  /** Asks whether a friend has moved or accepted a rematch, and redraws the row. */
  async function refresh(game: Game): Promise<void> {
    await (await screen.load(session.prepare(game)))?.attend?.(game.id);
    const saved = library.get(game.id);
    const row = list.querySelector(`[data-game="${CSS.escape(game.id)}"]`);
    if (saved && !row?.contains(document.activeElement)) row?.replaceWith(rowFor(saved));
  }

  function drawTotal(): void {
    const { myGames } = screen.words;
    setText(total, games.length > 0 ? myGames.total(games.length) : myGames.empty);
    setText(warning, games.every(({ id }) => library.isSaved(id)) ? "" : myGames.notSaved);
    downloadButton.hidden = games.length === 0;
  }

  return () => {
    cancelAnimationFrame(nextFrame);
    sight.disconnect();
    const played = library.played();
    games = played.map(({ game }) => game);
    dates = new Intl.DateTimeFormat(screen.settings.lang, { dateStyle: "medium" });
    curve.replaceChildren(...strengthCurve(curveOf(library.store), screen.words));
    results.replaceChildren(...resultCards(library.store, screen.words));
    list.replaceChildren();
    addRows([...played]);
    for (const { game } of played.filter(mayHaveChanged).slice(0, GAMES_TO_REFRESH)) void refresh(game);
    drawTotal();
    if (!dialog.open) dialog.showModal();
  };
}
