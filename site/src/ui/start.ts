// The first screen: the board is ready to play, and the choices stand beside it.

import type { Board } from "../board/board.ts";
import { config } from "../config.ts";
import { button, type Child, el, setAttributes, setText } from "../dom.ts";
import { againstComputer, type Game, newGame, OPPONENTS, type Opponent, type Setup } from "../game/game.ts";
import { startOf } from "../game/replay.ts";
import { TAP_MODES } from "../modes/index.ts";
import { SIDES } from "../squares.ts";
import { currentStrength, resultsAt } from "../storage/results.ts";
import type { Settings } from "../storage/settings.ts";
import type { Phrase } from "../text/words.ts";
import { face } from "./faces.ts";
import { ICONS, icon } from "./icons.ts";
import type { Actions } from "./kit.ts";
import { token } from "./player-bar.ts";
import type { Screen } from "./screen.ts";

/** It is not modal and takes no focus on load, so the page stays readable. */
export function createStart(screen: Screen, board: Board, actions: Actions): HTMLElement {
  const { session } = screen;
  const { rulesPage } = screen.options;

  function modeButton(mode: Setup["mode"]): HTMLElement {
    async function begin(): Promise<void> {
      screen.choose({ mode });
      if (await screen.whileOpening(screen.open(newGame(screen.setup)))) board.focus();
    }
    const label = screen.text((words) => words.start.modes[mode]);
    return button("button", begin, label);
  }

  function leave(): void {
    screen.setChoosing(false);
    board.focus();
  }

  const invitation = el("h2", { tabindex: -1 });
  const detail = el("p", { class: "detail" });
  const notice = el("p", { class: "notice" });
  const rulesLabel = screen.text((words) => words.start.rules);
  const rules = el("a", { class: "link", target: !!rulesPage && "_blank" }, icon(ICONS.rules), rulesLabel);
  const link = (name: "puzzle" | "lessons" | "myGames") => {
    const label = screen.text((words) => words.actions[name]);
    return actions.exists(name) ? [button("link", () => actions.run(name), icon(ICONS[name]), label)] : [];
  };
  const back = screen.named(button("step", leave, icon(ICONS.close)), (words) => words.start.back);
  const menu = button("step", () => actions.run("menu"), icon(ICONS.menu));
  const modeButtons = new Map<string, HTMLElement>(TAP_MODES.map((mode) => [mode, modeButton(mode)]));
  const inviteLabel = screen.text((words) => words.actions.invite);
  const invite = button("button invite", () => actions.run("invite"), inviteLabel);
  const panel = el(
    "div",
    {},
    el("div", { class: "invitation" }, invitation, detail, notice),
    ...(config.computer ? [levels(screen), colours(screen)] : []),
    el("div", { class: "modes" }, ...modeButtons.values(), ...(actions.exists("invite") ? [invite] : [])),
    el("div", { class: "daily" }, ...link("puzzle"), ...link("lessons")),
    el("div", { class: "more" }, rules, ...link("myGames")),
    el(
      "div",
      { class: "tools" },
      screen.named(menu, (words) => words.actions.menu),
      back,
    ),
  );
  const element = screen.named(el("section", { class: "start" }, panel), (words) => words.start.heading);
  screen.element.addEventListener("keydown", ({ key, target }) => {
    const isInDialog = target instanceof Element && target.closest("dialog");
    if (key === "Escape" && !element.hidden && session.started && !isInDialog) leave();
  });

  screen.watch(() => {
    const { offer, words, settings } = screen;
    const isAskedFor = element.hidden && session.started;
    element.hidden = !offer;
    setAttributes(screen.element, { "data-choosing": !!offer });
    rules.href = rulesPage ? `${rulesPage}?lang=${settings.lang}#rules` : "#rules";
    if (!offer) return;
    const waits = offer.players[startOf(offer.fen).turn].level;
    setText(invitation, waits ? words.start.invitationForBlack : words.start.invitation);
    setText(detail, opponentIn(screen, offer));
    setText(notice, screen.notice?.phrase(words) ?? "");
    // The button that stands out is the game that a tap on a piece would begin.
    for (const choice of modeButtons.values())
      choice.classList.toggle("primary", choice === modeButtons.get(offer.mode));
    back.hidden = !session.started;
    // Loading the mode now lets the first touch begin at once.
    session.prepare(offer).catch(() => {});
    if (isAskedFor) invitation.focus({ preventScroll: true });
  });
  element.hidden = true;
  return element;
}

function progress({ session, words }: Screen, level: Opponent): string {
  if (level === "auto") return words.start.adapts(currentStrength(session.library.store));
  const { wins, best } = resultsAt(session.library.store, level);
  return wins > 0 ? words.start.progress(wins, best) : "";
}

function opponentIn(screen: Screen, offer: Game): string {
  const { start, levels } = screen.words;
  const level = againstComputer(offer)?.level;
  return level ? `${start.against(levels[level])} · ${progress(screen, level) || start.unbeaten}` : start.modes.two;
}

/** A radio button for one of the settings of a game against the computer. */
function option<Key extends "level" | "player">(
  screen: Screen,
  key: Key,
  value: Settings[Key],
  ...looks: Child[]
): HTMLElement {
  const input = el("input", { type: "radio", name: key, value });
  input.addEventListener("click", () => screen.choose({ [key]: value, mode: "computer" }));
  screen.watch(() => {
    input.checked = screen.settings[key] === value;
  });
  return el("label", {}, input, ...looks);
}

const group = (screen: Screen, className: string, name: Phrase, options: HTMLElement[]) =>
  screen.named(el("div", { class: className, role: "radiogroup" }, ...options), name);

function levels(screen: Screen): HTMLElement {
  const options = OPPONENTS.map((level) => {
    const name = screen.text((words) => words.levels[level]);
    const wins = screen.text(() => progress(screen, level));
    const about = el("span", {}, el("b", {}, name), " ", el("small", {}, wins));
    const element = option(screen, "level", level, face(level), about);
    screen.watch(() =>
      setAttributes(element, { "data-level": level, "data-beaten": level !== "auto" && wins.length > 0 }),
    );
    return element;
  });
  return group(screen, "levels", (words) => words.start.level, options);
}

function colours(screen: Screen): HTMLElement {
  const options = SIDES.map((side) => {
    const name = screen.text((words) => words.sides[side]);
    return option(screen, "player", side, token(side), el("span", {}, name));
  });
  const label = screen.text((words) => words.start.player);
  options.unshift(el("p", { "aria-hidden": "true" }, label));
  return group(screen, "colours", (words) => words.start.player, options);
}
