import { button, el, setAttributes, setText } from "../../dom.ts";
import { moveNumber } from "../../game/replay.ts";
import { centring } from "../centring.ts";
import type { Screen } from "../screen.ts";

const STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -2,
  ArrowDown: 2,
  Home: -Infinity,
  End: Infinity,
};

const WHOLE = 0.97;

/** Keeps a button for each move in the list, which is one tab stop. */
export function fillEntries(screen: Screen, list: HTMLElement): void {
  const { session } = screen;
  const entries: HTMLButtonElement[] = [];
  const current = () => entries[Math.max(0, session.shownPly - 1)];
  const centre = centring(list, current);

  list.addEventListener("keydown", (event) => {
    const plies = STEPS[event.key];
    if (!plies) return;
    event.preventDefault();
    session.browse(session.shownPly + plies);
    current()?.focus({ preventScroll: true });
  });

  // The styles hide a move that the edge of the list would cut.
  const edges = new IntersectionObserver(
    (changes) => {
      for (const { target, intersectionRatio } of changes)
        target.toggleAttribute("data-cut", intersectionRatio < WHOLE);
    },
    { root: list, threshold: WHOLE },
  );

  function resize(length: number): void {
    for (const item of [...list.children].slice(length)) {
      edges.unobserve(item);
      item.remove();
    }
    entries.splice(length);
    while (entries.length < length) {
      const ply = entries.length + 1;
      const entry = button("ply", () => session.browse(ply));
      entries.push(entry);
      edges.observe(list.appendChild(el("li", {}, entry)));
    }
  }

  screen.watch(() => {
    const { plies } = session.replay;
    const { narrator, words } = screen;
    resize(plies.length);
    for (const [i, { move, side }] of plies.entries()) {
      const entry = entries[i];
      if (!entry?.parentElement) continue;
      const number = moveNumber(session.replay, i + 1);
      const text = narrator.notation(move) + (screen.isReviewing ? "" : (session.game.moves[i]?.mark ?? ""));
      const mark = screen.marks.get(i + 1)?.kind;
      setText(entry, text);
      setAttributes(entry.parentElement, { class: side, "data-number": (side === "white" || i === 0) && number });
      setAttributes(entry, {
        "data-mark": mark,
        "aria-label": mark && `${text}, ${words.marks[mark]}`,
        "aria-current": i + 1 === session.shownPly && "step",
        tabindex: entry === current() ? 0 : -1,
      });
    }
    centre();
  });
}
