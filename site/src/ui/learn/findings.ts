// What the review says: of the move on the board, and of the game as a whole.

import { button, el, setAttributes, setText } from "../../dom.ts";
import { reviewWords } from "../../text/review.ts";
import { icon } from "../icons.ts";
import { PART_ICONS } from "../part-icons.ts";
import type { Screen } from "../screen.ts";
import { accuracies, bestFind, comment, type Pointer, type Subject, turningPoint } from "./commentary.ts";
import { demonstrate } from "./demonstration.ts";
import { createGraph } from "./graph.ts";

export function createFindings(screen: Screen, subject: () => Subject | undefined): HTMLElement {
  const { session } = screen;
  const title = el("p", { class: "verdict" });
  const text = el("p");
  const tip = el("p", { class: "detail" });

  /** Plays one of the marked move's lines, and then shows the game again. */
  function player(line: "punishment" | "better", kind: "threat" | "advice"): HTMLElement {
    async function play(): Promise<void> {
      const plies = screen.marks.get(session.shownPly)?.[line] ?? [];
      if (await demonstrate(screen, plies, kind)) screen.draw(null);
    }
    const label = screen.text((words) => reviewWords(words).show[line]);
    const element = button(`button ${kind}`, play, icon(PART_ICONS.playOn), label);
    screen.watch(() => {
      element.hidden = !screen.marks.get(session.shownPly)?.[line].length;
    });
    return element;
  }

  /** A sentence about the game, which leads to the move that it speaks of. */
  function pointer(sentence: (about: Subject) => Pointer | undefined): HTMLElement {
    let shown: Pointer | undefined;
    const element = button("pointer", () => shown && session.browse(shown.ply));
    screen.watch(() => {
      const about = subject();
      shown = about && sentence(about);
      element.hidden = !shown;
      setText(element, shown?.text ?? "");
    });
    return element;
  }

  const scores = el("p", { class: "scores" });
  const element = el(
    "div",
    { class: "findings" },
    el(
      "div",
      { class: "overview" },
      scores,
      createGraph(screen, () => subject()?.report),
    ),
    el("div", { "aria-live": "polite" }, title, " ", text),
    el("div", { class: "players" }, player("punishment", "threat"), player("better", "advice")),
    tip,
    el("div", { class: "summary" }, pointer(turningPoint), pointer(bestFind)),
  );

  screen.watch(() => {
    const about = subject();
    if (!about) return;
    const said = comment(about, session.shownPly);
    if (title.textContent !== said.title) element.scrollTo(0, 0);
    setText(title, said.title);
    setAttributes(title, { "data-mark": screen.marks.get(session.shownPly)?.kind });
    setText(text, said.text);
    setText(tip, said.tip ?? "");
    setText(scores, accuracies(about));
  });
  return element;
}
