import { type Game, gamesIn, tallyAfter } from "../game/game.ts";
import type { Side } from "../squares.ts";
import type { Words } from "../text/words.ts";

/** A side's wins in a series of rematches, once there is one. */
export function tallyNote(game: Game, side: Side, words: Words): string {
  const tally = tallyAfter(game);
  return gamesIn(tally) > 0 ? words.playerBar.tally(tally[side], tally.draws) : "";
}
