import { button, el, setText } from "../../dom.ts";
import { dayOf } from "../../game/calendar.ts";
import { gameQuery } from "../../game/move-text.ts";
import { formatPdn } from "../../pdn/write.ts";
import { formatFen, legalMoves } from "../../rules/index.ts";
import type { Phrase } from "../../text/words.ts";
import { titledDialog } from "../dialog.ts";
import { field } from "../fields.ts";
import { icon } from "../icons.ts";
import type { Kit } from "../kit.ts";
import { PART_ICONS } from "../part-icons.ts";
import { copy } from "./copy.ts";
import { download } from "./download.ts";
import { canSend, send } from "./send.ts";
import "../../../styles/files.css";
import "../../../styles/export.css";

const homePage = (query: string): string => new URL(`./?${query}`, location.href).href;

/** Offers the game as a link and as a file. All stands as text too, since a frame may refuse downloads and the clipboard. */
export function create({ screen }: Kit): () => void {
  const { session } = screen;
  const gameLink = el("input", { readonly: true });
  const pdn = el("textarea", { readonly: true, rows: 4 });
  const positionLink = el("input", { readonly: true });
  const note = el("small");
  const action = (label: Phrase, act: () => void) => button("button", act, screen.text(label));

  /** The message stands under the buttons of the field that it is about. */
  function say(source: HTMLElement, text: string): void {
    for (const message of dialog.querySelectorAll(".message")) {
      message.replaceChildren(message.parentElement?.contains(source) ? text : "");
    }
  }

  async function copyAndSay(source: HTMLInputElement | HTMLTextAreaElement, done: Phrase): Promise<void> {
    say(source, (await copy(source)) ? done(screen.words) : screen.words.export.copyByHand);
  }

  function save(): void {
    download(`dam-${dayOf(session.game.startedAt)}.pdn`, pdn.value);
    say(pdn, screen.words.export.downloading);
  }

  async function sendLink(): Promise<void> {
    const outcome = await send({ url: gameLink.value, text: screen.words.export.text });
    if (outcome === "sent") dialog.close();
    if (outcome === "refused") await copyLink();
  }

  const copyLink = () => copyAndSay(gameLink, (words) => words.export.copiedLink);
  const copyPdn = () => copyAndSay(pdn, (words) => words.export.copiedPdn);
  const copyPosition = () => copyAndSay(positionLink, (words) => words.export.copiedLink);
  const sendLabel = screen.text((words) => words.share.send);
  const linkButtons = [
    ...(canSend ? [button("button", sendLink, icon(PART_ICONS.exportGame), sendLabel)] : []),
    action((words) => words.export.copyLink, copyLink),
  ];
  linkButtons[0]?.classList.add("primary");

  const section = (label: Phrase, input: HTMLElement, ...buttons: HTMLElement[]) =>
    el(
      "section",
      {},
      field(screen, label, input),
      el("div", { class: "actions" }, ...buttons),
      el("p", { class: "message", "aria-live": "polite" }),
    );
  const game = section((words) => words.export.gameLink, gameLink, ...linkButtons);
  const file = section(
    (words) => words.export.pdn,
    pdn,
    action((words) => words.export.download, save),
    action((words) => words.export.copyPdn, copyPdn),
  );
  const position = section(
    (words) => words.export.link,
    positionLink,
    action((words) => words.export.copyPosition, copyPosition),
  );
  const dialog = titledDialog(screen, "transfer", (words) => words.actions.exportGame, game, note, file, position);

  return () => {
    const { words } = screen;
    const { shownPosition, game: shown } = session;
    const query = gameQuery(shown, screen.bottom);
    const hasNotes = shown.comment || shown.moves.some((move) => move.variations || move.comment);
    gameLink.value = homePage(query ?? "");
    game.hidden = !query;
    note.hidden = !!query && !hasNotes;
    setText(note, query ? words.export.notesInFile : words.export.tooLong);
    pdn.value = formatPdn(shown, words);
    positionLink.value = homePage(`fen=${formatFen(shownPosition)}`);
    // Nobody can play on from a position with no move in it.
    position.hidden = legalMoves(shownPosition).length === 0;
    say(pdn, "");
    dialog.showModal();
    linkButtons[0]?.focus();
  };
}
