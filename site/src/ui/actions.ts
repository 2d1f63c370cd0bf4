// What the buttons do. The mode says which actions apply, and carries out its own. The rest are the page's.

import type { Board } from "../board/board.ts";
import { config } from "../config.ts";
import { levelAbove, newGame } from "../game/game.ts";
import type { Action, Command } from "../session/mode.ts";
import type { Actions } from "./kit.ts";
import type { Parts } from "./parts.ts";
import type { Screen } from "./screen.ts";

/** An operator can turn the analysis off. */
const NEED_ANALYSIS: readonly Action[] = ["hint", "review", "findOut", "backToReview", "importGame"];
const NEED_API: readonly Action[] = ["invite", "importGame"];

/** After these the player's next step is on the board. */
const LEAD_TO_BOARD: readonly Action[] = [
  "newGame",
  "rematch",
  "nextLevel",
  "playOn",
  "join",
  "nextGame",
  "puzzle",
  "lessons",
  "anotherPuzzle",
  "nextLesson",
  "firstGame",
];

export function createActions(screen: Screen, board: Board, parts: Parts): Actions {
  const { session } = screen;
  const { isModeFixed, hidden } = screen.options;
  const hasNoChoice = () => hidden.includes("opponent") || (isModeFixed && !session.mode.isExercise);

  const own: Partial<Record<Action, Command>> = {
    ...parts.commands,
    flip: { run: () => session.flip() },
    opponent: { run: () => screen.setChoosing(true) },
    newGame: { run: () => (hasNoChoice() ? screen.restart() : screen.setChoosing(true)) },
    puzzle: { run: () => screen.begin("puzzle") },
    lessons: { run: () => screen.begin("learn") },
    firstGame: {
      run() {
        screen.choose({ level: 1, player: "white" });
        return screen.open(
          newGame({ mode: config.computer ? "computer" : "two", level: 1, player: "white", fen: null }),
        );
      },
    },
    nextLevel: {
      run() {
        const setup = { ...screen.options.setup, ...session.mode.opponent() };
        const level = levelAbove(setup.level) ?? setup.level;
        screen.choose({ level });
        return screen.open(newGame({ ...setup, level }));
      },
    },
  };

  function commandFor(action: Action): Command | undefined {
    if (action === "undo" && board.isMidMove) return { run: () => board.cancel() };
    return session.mode.commands[action] ?? own[action];
  }

  async function run(action: Action): Promise<void> {
    const command = commandFor(action);
    if (command?.question && !(await parts.ask(command.question))) return;
    const { game } = session;
    const running = command?.run();
    await (LEAD_TO_BOARD.includes(action) ? screen.whileOpening(running) : running);
    if (action === "undo" && !game.practice && session.game.practice) screen.tell((words) => words.status.nowPractice);
    if (LEAD_TO_BOARD.includes(action) && !screen.isChoosing) board.focus();
    else keepFocus();
  }

  /** A button that gives way to another hands it the focus. */
  function keepFocus(): void {
    const isShown = (element: Element | null) => element instanceof HTMLElement && element.offsetParent !== null;
    if (isShown(document.activeElement) || screen.element.querySelector("dialog[open]")) return;
    const next = [...screen.element.querySelectorAll<HTMLElement>(".status .primary, .control.primary")].find(isShown);
    if (next) next.focus({ preventScroll: true });
    else board.focus();
  }

  const missing = [...(config.analysis ? [] : NEED_ANALYSIS), ...(config.api ? [] : NEED_API), ...hidden];
  if (!config.computer) missing.push("opponent");
  const exists = (action: Action) => !missing.includes(action);
  return {
    exists,
    offered: () => session.mode.actions().filter(exists),
    step: () => [screen.status.step].find((step) => step && exists(step)),
    isReady: (action) => commandFor(action)?.isReady?.() ?? true,
    run,
  };
}
