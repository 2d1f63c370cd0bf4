// «Lær av feilene»: the player finds a better move on the board, for each of their worst ones.

import { el, setText } from "../../dom.ts";
import { fetchHint } from "../../engine/analysis.ts";
import { punishment } from "../../engine/exchange.ts";
import type { Mark } from "../../engine/review.ts";
import { type Ply, plyOf } from "../../game/replay.ts";
import { formatMove, type Move } from "../../rules/index.ts";
import { reviewWords } from "../../text/review.ts";
import type { Phrase } from "../../text/words.ts";
import { control } from "../controls.ts";
import type { Kit } from "../kit.ts";
import { giftInWords, type Subject } from "./commentary.ts";
import { demonstrate } from "./demonstration.ts";

export interface Drill {
  readonly parts: readonly HTMLElement[];
  readonly isOn: boolean;
  begin(plies: readonly number[]): void;
  stop(): void;
}

interface Task {
  readonly ply: number;
  readonly played: Ply;
  readonly mark: Mark;
  state: "open" | "found" | "shown";
}

export function createDrill({ screen, board }: Kit, subject: () => Subject | undefined, onStop: () => void): Drill {
  const { session } = screen;
  let tasks: Task[] = [];
  /** Past the last task stands the outcome. */
  let index = 0;
  let feedback: Phrase | undefined;

  function say(phrase: Phrase | undefined): void {
    feedback = phrase;
    screen.remark(null);
  }

  /** Sets the task's position up, with the player to move and an arrow for what they played. */
  function pose(task: Task): void {
    screen.draw({ arrows: [{ kind: "threat", path: task.played.move.path }], answer: (move) => judge(task, move) });
  }

  function goTo(next: number): void {
    index = next;
    const task = tasks[index];
    if (task) session.browse(task.ply - 1);
    if (task) pose(task);
    say(undefined);
    if (task) board.focus();
    else done.focus({ preventScroll: true });
  }

  /** A hint looks deeper than a review, so its move is good too, even if the review has not listed it. */
  async function isHinted({ ply, played }: Task, trial: Ply): Promise<boolean> {
    if (trial.text === played.text) return false;
    const hint = await fetchHint(session.game, session.replay, session.gameSignal, ply - 1).catch(() => undefined);
    return !!hint && formatMove(hint) === trial.text;
  }

  async function judge(task: Task, move: Move): Promise<void> {
    const trial = plyOf(task.played.before, formatMove(move));
    const sketch = { trial };
    screen.draw(sketch);
    const isGood = task.mark.goodMoves.includes(trial.text) || (await isHinted(task, trial));
    if (screen.sketch !== sketch) return;
    if (isGood) {
      task.state = "found";
      say((words) => reviewWords(words).drill.right(screen.narrator.notation(move)));
      onward.focus({ preventScroll: true });
      return;
    }
    const reply = punishment(trial.before, move);
    const line =
      trial.text === task.played.text ? task.mark.punishment : reply ? [plyOf(trial.after, formatMove(reply))] : [];
    say((words) => {
      const about = subject();
      if (trial.text !== task.played.text)
        return reply
          ? reviewWords(words).drill.taken(screen.narrator.route(reply.path))
          : reviewWords(words).drill.notEnough;
      const isGift = about && task.mark.reason === "loses-piece";
      return `${reviewWords(words).drill.asPlayed} ${isGift ? giftInWords(about, trial, line) : reviewWords(words).drill.tryAnother}`;
    });
    if (await demonstrate(screen, line, "threat", trial)) pose(task);
  }

  function reveal(): void {
    const task = tasks[index];
    const best = task?.mark.better[0];
    if (!task || !best) return;
    task.state = "shown";
    say((words) => reviewWords(words).better(screen.narrator.notation(best.move)));
    onward.focus({ preventScroll: true });
    void demonstrate(screen, task.mark.better, "advice");
  }

  function stop(): void {
    tasks = [];
    screen.draw(null);
  }

  function leave(): void {
    stop();
    onStop();
  }

  const title = el("p", { class: "verdict" });
  const text = el("p");
  const solution = control(screen, "solution", reveal);
  const onward = control(screen, "onward", () => goTo(index + 1));
  const done = control(screen, "backToReview", leave);
  const parts = [
    el("div", { class: "findings drill", tabindex: 0, "aria-live": "polite" }, title, text),
    el("div", { class: "controls" }, solution, onward, done),
  ];

  screen.watch(() => {
    const { words, narrator } = screen;
    const task = tasks[index];
    for (const part of parts) part.hidden = tasks.length === 0;
    // Stepping away in the move list ends the drill, and a tap that clears the board poses the task again.
    if (task && session.shownPly !== task.ply - 1) return leave();
    if (task?.state === "open" && !screen.sketch) return pose(task);
    const found = tasks.filter(({ state }) => state === "found").length;
    const question =
      task && reviewWords(words).drill.question(narrator.who(task.played.side), narrator.notation(task.played.move));
    setText(
      title,
      task
        ? reviewWords(words).drill.task(index + 1, tasks.length)
        : reviewWords(words).drill.outcome(found, tasks.length),
    );
    setText(text, (screen.notice?.phrase ?? feedback)?.(words) ?? question ?? reviewWords(words).drill.farewell);
    solution.hidden = task?.state !== "open";
    onward.hidden = !task || task.state === "open";
    onward.classList.add("primary");
    done.classList.toggle("primary", !task);
  });

  return {
    parts,
    get isOn() {
      return tasks.length > 0;
    },
    begin(plies) {
      const judgements = subject()?.report.judgements ?? [];
      const posed = plies.flatMap((ply): Task[] => {
        const { played, mark } = judgements[ply - 1] ?? {};
        return played && mark ? [{ ply, played, mark, state: "open" }] : [];
      });
      session.browse((posed[0]?.ply ?? 1) - 1);
      tasks = posed;
      goTo(0);
    },
    stop,
  };
}
