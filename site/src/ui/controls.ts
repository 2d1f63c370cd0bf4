import type { Board } from "../board/board.ts";
import { config } from "../config.ts";
import { button, el, enable } from "../dom.ts";
import type { Words } from "../text/nb.ts";
import { confirm } from "./dialog.ts";
import { type IconName, icon } from "./icons.ts";
import type { Screen } from "./screen.ts";

/** What has both a word and an icon. */
export type Action = IconName & keyof Words["actions"];

type Openers = Record<"hint" | "review" | "playOn" | "rematch" | "newGame" | "menu", () => void>;

const PRIMARY: readonly Action[] = ["rematch", "playOn", "tryAgain"];

export const control = (screen: Screen, name: Action, act: () => void): HTMLButtonElement =>
  button(
    PRIMARY.includes(name) ? "control primary" : "control",
    act,
    icon(name),
    el(
      "span",
      {},
      screen.text((words) => words.actions[name]),
    ),
  );

/** The few buttons that are always at hand. */
export function controls(screen: Screen, board: Board, open: Openers): HTMLElement {
  const { table } = screen;
  const opener = (name: keyof Openers) => control(screen, name, open[name]);
  const [hint, review, playOn, rematch] = [opener("hint"), opener("review"), opener("playOn"), opener("rematch")];

  const undo = control(screen, "undo", () => (board.isMidMove ? board.cancel() : table.undo()));

  const resign = control(screen, "resign", async () => {
    const { questions, sides } = screen.words;
    const question = table.game.mode === "two" ? questions.sideResigns(sides[table.resigner]) : questions.resign;
    if (!(await confirm(screen, question, questions.resignYes))) return;
    table.resign();
    rematch.focus({ preventScroll: true });
  });

  screen.watch(() => {
    const isOver = table.replay.outcome !== null;
    const isImported = config.analysis && table.game.source !== undefined;
    const canReview = (isOver || isImported) && table.game.moves.length > 0;
    enable(undo, table.canUndo || board.isMidMove);
    enable(hint, table.choices.length > 0);
    hint.hidden = !config.analysis || canReview;
    review.hidden = !config.analysis || !canReview;
    resign.hidden = isImported || isOver;
    rematch.hidden = isImported || !isOver;
    playOn.hidden = !isImported;
  });

  const others = [opener("newGame"), opener("menu")];
  return el("div", { class: "controls" }, undo, hint, review, resign, rematch, playOn, ...others);
}
