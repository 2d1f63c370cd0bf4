import { svg } from "../dom.ts";
import type { Opponent } from "../game/game.ts";

// Strokes on a 24 × 24 grid. The faces grow sterner with the level.
const EYES = "M9 10.5v.5m6-.5v.5";
const FEATURES: Record<Opponent, string> = {
  auto: `${EYES}M7.5 8q1.5-1.5 3 0m3 0q1.5-1.5 3 0M8.5 14.5q3.5 3 7 0`,
  1: "M9 9.5v1m6-1v1M8 13.5h8a4 4 0 0 1-8 0",
  2: "M9 10v1m4.5 0q1.5-1.5 3 0M8.5 14.5q3.5 3 7 0",
  3: `${EYES}M9 15q3 1.5 6 0`,
  4: "M9 11.5v.5m6-.5v.5M7 8l3.5 1.3M17 8l-3.5 1.3M9.5 16h5",
  5: "M11 11a2.4 2.4 0 1 1 0-.1h2a2.4 2.4 0 1 1 0 .1M10 16.5q3 .5 4.5-1",
  6: "M8 11.5h2.5m3 0H16M12 15q-2.5 2.5-5 .5m5-.5q2.5 2.5 5 .5",
};
const CROWN = "M7 6.5 5.5 0l3.8 2.6L12-1.5l2.7 4.1L18.5 0 17 6.5z";
const STAR = "m21 14.5 1.6 3.2 3.5.5-2.5 2.5.6 3.5-3.2-1.7-3.2 1.7.6-3.5-2.5-2.5 3.5-.5z";

/** A level as an opponent: a piece with a face. The master wears a crown. */
export const face = (level: Opponent): SVGElement =>
  svg(
    "svg",
    { class: "face", viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("circle", { cx: 12, cy: 12, r: 11 }),
    svg("path", { d: FEATURES[level] }),
    svg("path", { class: "star", d: STAR }),
    ...(level === 6 ? [svg("path", { class: "crown", d: CROWN })] : []),
  );
