import { failure, fetchHint } from "../../engine/analysis.ts";
import { withAdvice } from "../../game/advice.ts";
import { againstComputer } from "../../game/game.ts";
import { formatMove } from "../../rules/index.ts";
import { confirm } from "../dialog.ts";
import type { Kit } from "../kit.ts";
import "../../../styles/arrows.css";

/** Shows and says the move that the computer would make. */
export function create({ screen, board }: Kit): () => Promise<void> {
  const { session } = screen;
  let waitingOn: AbortSignal | undefined;

  /** The first time that a hint would cost a counted game, the player is asked. */
  async function isWanted(): Promise<boolean> {
    const { game } = session;
    if (screen.settings.knowsOfPractice || game.practice || !againstComputer(game)) return true;
    const isSure = await confirm(
      screen,
      (words) => words.questions.hint,
      (words) => words.questions.hintYes,
    );
    if (isSure) screen.choose({ knowsOfPractice: true });
    return isSure;
  }

  return async () => {
    const { signal } = session;
    if (session.choices.length === 0 || waitingOn === signal || !(await isWanted()) || signal.aborted) return;
    waitingOn = signal;
    screen.tell((words) => words.hint.waiting);
    const answer = await fetchHint(session.game, session.replay, signal).catch(failure);
    if (signal.aborted) return;
    waitingOn = undefined;
    if (typeof answer === "function") return screen.remark(answer);
    board.cancel();
    session.makePractice(withAdvice(session.game, session.replay.position, [formatMove(answer)]));
    session.emit({ type: "hint", ply: session.game.moves.length });
    screen.draw({ arrows: [{ kind: "advice", path: answer.path }] });
    screen.tell((words) => words.hint.move(screen.narrator.route(answer.path)));
  };
}
