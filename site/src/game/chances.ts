// A side's chances are its expected result between people, from 0 to 1. The scale is that of docs/engine.md.

/** A side with more than these chances stands better, and is winning. */
export const BETTER = 0.6;
export const WINNING = 0.8;

/** The score of a proven win. Scores are in hundredths of a man. */
export const WON = 10_000;
/** The lead that gives chances of 0.75. */
const SCALE = 170;

export function chancesAt(score: number): number {
  const lead = Math.abs(score);
  return 0.5 + 0.5 * Math.sign(score) * (lead >= WON ? 1 : lead / (lead + SCALE));
}
