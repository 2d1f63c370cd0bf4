// The engine's score and best lines, and their arrows on the board.

import type { Arrow } from "../../board/board.ts";
import { config } from "../../config.ts";
import { button, el, setAttributes, setText } from "../../dom.ts";
import type { Thought } from "../../engine/thoughts.ts";
import { chancesAt } from "../../game/chances.ts";
import { findMove, parsePath } from "../../rules/index.ts";
import { shownOutcome } from "../../session/exploring.ts";
import { analysisWords, phrase } from "../../text/analysis.ts";
import { downloadLine } from "../device/download.ts";
import type { Screen } from "../screen.ts";
import { numbered } from "./notation.ts";
import { Thinker } from "./thinker.ts";
import { scoreText, verdict } from "./verdict.ts";

const LINES = [0, 1, 2];
const PLIES_SHOWN = 8;
/** Another move gets an arrow too if it is this close to the best, in hundredths of a man. */
const NEARLY_AS_GOOD = 20;

interface EnginePanel {
  readonly element: HTMLElement;
  turnOn(): void;
}

/** The best move is drawn last, on top. */
function arrowsOf({ lines }: Thought): Arrow[] {
  const good = lines.filter(({ score }) => Math.abs(score - (lines[0]?.score ?? 0)) <= NEARLY_AS_GOOD);
  return good
    .map(({ moves: [first = ""] }, i): Arrow => ({ kind: i ? "alternative" : "advice", path: parsePath(first) ?? [] }))
    .reverse();
}

export function createEnginePanel(screen: Screen, isShown: () => boolean): EnginePanel {
  const { session } = screen;
  // A board in somebody's article fetches and asks nothing until the reader wants it to.
  const toggle = el("input", { type: "checkbox", role: "switch", checked: !config.embedded });
  const thinker = new Thinker(session, () => screen.redraw());
  const isOn = () => isShown() && toggle.checked;

  function thinkAnew(): void {
    thinker.forget();
    screen.redraw();
  }

  function lineButton(index: number): HTMLElement {
    const [score, moves] = [el("b"), el("span")];
    function playFirst(): void {
      const move = findMove(session.shownPosition, thinker.thought?.lines[index]?.moves[0] ?? "");
      if (move) session.play(move);
    }
    const element = button("engine-line", playFirst, score, " ", moves);
    screen.watch(() => {
      const line = thinker.thought?.lines[index];
      const texts = line?.moves.slice(0, PLIES_SHOWN) ?? [];
      // An empty line keeps the focus, so that Enter can walk along the best moves.
      element.hidden = !line && element !== document.activeElement;
      setText(score, line ? scoreText(line.score, screen.words) : "…");
      setAttributes(score, { "data-ahead": line?.score ? (line.score > 0 ? "white" : "black") : undefined });
      setText(moves, texts.map((move, i) => numbered(screen, session.shownPly + i + 1, move, i > 0)).join(" "));
    });
    return element;
  }

  // This watcher comes first, so that the others never draw a thought about another position.
  let drawn: Thought | undefined;
  let download: HTMLElement | undefined;
  screen.watch(() => {
    thinker.follow(isOn() && !document.hidden && !shownOutcome(session));
    if (isOn() && !download) download = element.appendChild(downloadLine(screen, thinkAnew));
    const thought = isOn() ? thinker.thought : undefined;
    const isStale = thought ? thought !== drawn || !screen.sketch : drawn && isShown() && screen.sketch;
    drawn = thought;
    if (isStale) screen.draw(thought ? { arrows: arrowsOf(thought) } : null);
  });

  const bar = el("div", { class: "score-bar" });
  const score = el("b");
  const summary = el("span");
  const depth = el("small");
  const retry = button("link", thinkAnew, screen.text(phrase((words) => words.engine.retry)));
  const reading = el("p", {}, score, " ", summary, " ", depth);
  const lines = el("div", { class: "engine-lines" }, ...LINES.map(lineButton));
  const name = phrase((words) => words.engine.name);
  const head = el("div", { class: "engine-head" }, reading, retry, screen.named(toggle, name));
  const element = el("div", { class: "engine" }, bar, head, lines);

  function summarise(): string {
    const { words } = screen;
    const { engine } = analysisWords(words);
    if (!toggle.checked) return engine.off;
    if (shownOutcome(session)) return engine.over;
    return thinker.thought ? verdict(thinker.thought, words) : (thinker.trouble?.(words) ?? engine.thinking);
  }

  screen.watch(() => {
    element.hidden = !isShown();
    if (element.hidden) return;
    const { words } = screen;
    const thought = toggle.checked ? thinker.thought : undefined;
    const best = thought?.lines[0];
    setText(score, best ? scoreText(best.score, words) : "");
    setText(summary, summarise());
    setText(depth, thought?.depth && !thought.isSolved ? analysisWords(words).engine.depth(thought.depth) : "");
    setAttributes(element, { "data-on": toggle.checked });
    retry.hidden = !toggle.checked || !thinker.trouble;
    // The bar stays where it is until the new position has a score.
    const winner = shownOutcome(session)?.winner;
    const ended = { white: 1, black: 0, draw: 0.5 }[winner ?? "draw"];
    if (best || shownOutcome(session)) bar.style.setProperty("--share", `${best ? chancesAt(best.score) : ended}`);
  });

  toggle.addEventListener("change", () => screen.redraw());
  document.addEventListener("visibilitychange", () => screen.redraw());
  return {
    element,
    turnOn() {
      toggle.checked ||= !download;
      screen.redraw();
    },
  };
}
