// The end of a game, made to be felt: a medal on which the points add up, and the winner's pieces cheering.

import { el, prefersReducedMotion, setAttributes, setText } from "../dom.ts";
import { pointsOf } from "../game/game.ts";
import type { Points } from "../rules/index.ts";
import type { Kit } from "./kit.ts";
import "../../styles/arrows.css";
import "../../styles/ending.css";

/** The last move gets to land first. */
const LANDING_MS = 700;
const STEP_MS = 170;

export function create({ screen, board }: Kit): void {
  const { session } = screen;
  const count = el("b");
  const unit = el("small");
  const ribbon = el("span", { class: "ribbon" });
  // The status says the same in words.
  const medal = el("div", { class: "medal", "aria-hidden": "true" }, count, unit, ribbon);
  screen.element.querySelector(".status > div")?.prepend(medal);

  let celebrated: string | undefined;
  /** How many pieces have been counted onto the medal so far. */
  let counted = Infinity;

  function celebrate(points: Points | undefined, isWin: boolean): void {
    const { signal, replay, game } = session;
    const winners = [...replay.position.pieces].filter(([, { side }]) => side === game.result?.winner);
    if (isWin)
      board.cheer(
        winners.map(([square]) => square).sort((a, b) => a - b),
        LANDING_MS,
        STEP_MS,
      );
    counted = 0;
    for (let piece = 1; piece <= (points?.pieces ?? 0); piece++) {
      const countPiece = () => {
        counted = signal.aborted ? Infinity : piece;
        draw();
      };
      setTimeout(countPiece, LANDING_MS + piece * STEP_MS);
    }
  }

  function draw(): void {
    const { game, replay, isBrowsing, endedHere } = session;
    const points = pointsOf(game, replay);
    const isFresh = endedHere && !prefersReducedMotion();
    if (isFresh && celebrated !== game.id) {
      celebrated = game.id;
      celebrate(points, screen.status.mood === "win");
    }
    const pieces = isFresh ? Math.min(counted, points?.pieces ?? 0) : (points?.pieces ?? 0);
    medal.hidden = isBrowsing || !points?.total;
    setText(count, points ? String(points.base + points.each * pieces) : "");
    setText(unit, screen.words.medal.points);
    setText(ribbon, game.setRecord && pieces === points?.pieces ? screen.words.medal.ribbon : "");
    setAttributes(screen.element, { "data-fresh": isFresh });
  }

  screen.watch(draw);
}
