// The sentences of a status that every mode has in common.

import { DRAW_PLIES, type Outcome } from "../rules/index.ts";
import { opponent } from "../squares.ts";
import type { Words } from "../text/words.ts";
import type { Status } from "./mode.ts";
import type { Session } from "./session.ts";

/** The count towards a draw is shown for the last ten moves each. */
const NEAR_DRAW_PLIES = 20;

/** Whose turn it is, and what they should know before they move. */
export function turnStatus({ choices, shownPosition }: Session, words: Words): Status {
  const { turn, quietPlies } = shownPosition;
  const left = DRAW_PLIES - quietPlies;
  const details = [
    choices[0]?.captures.length && words.refusals["must-capture"],
    left > 0 && left <= NEAR_DRAW_PLIES && words.status.drawIn(Math.ceil(left / 2)),
  ];
  return { headline: words.status.turn[turn], detail: details.find(Boolean) || "" };
}

/** Who won, and why. */
export function resultStatus({ mode }: Session, { winner, reason }: Outcome, words: Words): Status {
  return {
    headline: winner ? words.result.won(mode.name(winner, words)) : words.result.draw,
    detail: words.result.reasons[reason](winner ? mode.name(opponent(winner), words) : ""),
    mood: winner ? "win" : "draw",
  };
}
