import { button, el, setAttributes, setText } from "../dom.ts";
import type { Status } from "../session/mode.ts";
import type { Session } from "../session/session.ts";
import type { Actions } from "./kit.ts";
import type { Screen } from "./screen.ts";

function currentStatus(screen: Screen): Status {
  const { session } = screen;
  if (!session.isBrowsing) return screen.status;
  const last = session.replay.plies[session.shownPly - 1];
  return { headline: screen.place(session.shownPly), detail: last ? screen.narrator.ply(last) : "" };
}

/** What a file says of the shown move. At the start it is what it says of the game. */
const commentOn = ({ game, shownPly }: Session): string => (shownPly ? game.moves[shownPly - 1] : game)?.comment ?? "";

/** Whose turn it is or how the game ended, the latest remark, and the next step. */
export function status(screen: Screen, actions: Actions): HTMLElement {
  const headline = el("p", { class: "headline" });
  const detail = el("p", { class: "detail" });
  const sum = el("p", { class: "detail sum" });
  const comment = el("p", { class: "comment" });
  const notice = el("p", { class: "notice", "data-notice": true });
  const next = button("button primary", () => actions.run(actions.step() ?? "menu"));
  const live = el("div", { role: "status", "data-status": true }, headline, " ", detail, " ", sum, " ", comment);

  screen.watch(() => {
    const { words, session } = screen;
    const shown = currentStatus(screen);
    const step = !session.isBrowsing && actions.step();
    setText(headline, shown.headline);
    const isUnsaved = session.game.playedAt && !session.library.isSaved(session.game.id);
    setText(detail, isUnsaved ? `${shown.detail} ${words.status.notSaved}` : shown.detail);
    setText(comment, session.mode.isBranching ? "" : commentOn(session));
    setAttributes(comment, { tabindex: !!comment.textContent && 0 });
    setText(sum, shown.sum ?? "");
    setText(notice, screen.notice?.phrase(words) ?? "");
    setAttributes(notice, { "data-calm": screen.notice?.isCalm });
    setAttributes(screen.element, {
      "data-mood": !screen.isChoosing && !screen.isReviewing && shown.mood,
      "data-exercise": !screen.isChoosing && session.mode.isExercise,
    });
    setText(next, step ? words.actions[step] : "");
    next.hidden = !step;
  });
  return el("div", { class: "status" }, el("div", {}, el("div", { class: "lines" }, live, notice), next));
}
