import { el, setAttributes, svg } from "../../dom.ts";
import type { Report } from "../../engine/review.ts";
import { reviewWords } from "../../text/review.ts";
import type { Screen } from "../screen.ts";
import { standing } from "./commentary.ts";

/** Who stood better, move by move. An unseen slider over it serves pointers, keys and screen readers. */
export function createGraph(screen: Screen, current: () => Report | undefined): HTMLElement {
  const { session } = screen;
  const area = svg("path");
  const dots = svg("g");
  const cursor = svg("line", { class: "cursor", y2: "100%" });
  const picture = svg(
    "svg",
    { "aria-hidden": "true" },
    svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, area),
    svg("line", { x2: "100%", y1: "50%", y2: "50%" }),
    cursor,
    dots,
  );
  const slider = screen.named(el("input", { type: "range" }), (words) => reviewWords(words).graph);
  slider.addEventListener("input", () => session.browse(slider.valueAsNumber));

  const x = (ply: number) => (100 * ply) / Math.max(1, session.game.moves.length);

  function plot({ chances }: Report): void {
    // What was not reviewed is drawn as level.
    const y = (ply: number) => 92 - 84 * (chances[ply] ?? 0.5);
    const points = [...chances.keys(), chances.length].map((ply) => `${x(ply)} ${y(ply)}`);
    setAttributes(area, { d: `M0 100L${points.join("L")}H100V100z` });
    dots.replaceChildren(
      ...[...screen.marks].map(([ply, { kind }]) =>
        svg("circle", { "data-mark": kind, cx: `${x(ply)}%`, cy: `${y(ply)}%`, r: kind === "inaccuracy" ? 3 : 4.5 }),
      ),
    );
  }

  let plotted: Report | undefined;
  screen.watch(() => {
    const report = current();
    if (report && report !== plotted) plot(report);
    plotted = report;
    const { shownPly, game } = session;
    const chances = report?.chances[shownPly];
    const place = screen.place(shownPly);
    const text = chances === undefined ? place : `${place}. ${standing(screen.words, chances)}`;
    setAttributes(slider, { max: game.moves.length, "aria-valuetext": text });
    slider.valueAsNumber = shownPly;
    setAttributes(cursor, { x1: `${x(shownPly)}%`, x2: `${x(shownPly)}%` });
  });

  return el("div", { class: "graph" }, picture, slider);
}
