import { el, svg } from "../../dom.ts";
import { LEVELS } from "../../game/game.ts";
import type { Curve } from "../../game/strength.ts";
import type { Words } from "../../text/words.ts";

/** The player's strength game by game, among the levels that it has been near. Nothing before the first game. */
export function strengthCurve(curve: Curve, words: Words): HTMLElement[] {
  const [first, ...later] = curve;
  const now = later.at(-1);
  if (!first || !now) return [];
  const [lowest, highest] = [Math.min(...curve), Math.max(...curve)];
  const levels = LEVELS.filter((level) => level > Math.min(lowest, 5) - 1 && level < Math.max(highest, 2) + 1);
  const [bottom = 1] = levels;
  const x = (game: number) => (100 * game) / later.length;
  const y = (strength: number) => 100 - (100 * (strength - bottom)) / Math.max(1, levels.length - 1);

  const { heading, about, picture } = words.myGames.curve;
  const rules = levels.map((level) => `M0 ${y(level)}H100`).join("");
  const line = `M${curve.map((strength, game) => `${x(game)} ${y(strength)}`).join("L")}`;
  const plot = svg(
    "svg",
    {},
    svg(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
      svg("path", { d: rules }),
      svg("path", { class: "line", d: line }),
    ),
    svg("circle", { cx: "100%", cy: `${y(now)}%`, r: 4 }),
  );
  const names = el(
    "div",
    { class: "scale" },
    ...levels.map((level) => el("small", {}, `${level} ${words.levels[level]}`)),
  );
  const label = picture(later.length, words.strength(first), words.strength(highest));
  return [
    el("h3", {}, heading(words.strength(now))),
    el("div", { role: "img", "aria-label": label }, names, plot),
    el("p", {}, about),
  ];
}
