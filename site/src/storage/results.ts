// The player's results by level. They outlast the games that they count.

import { againstComputer, type Game, type Level, pointsOf } from "../game/game.ts";
import { replay } from "../game/replay.ts";
import { asCount, asList, fieldsOf } from "./fields.ts";
import type { Store } from "./store.ts";

export type LevelResults = Readonly<Record<"wins" | "draws" | "losses" | "best", number>>;

/** Two tabs may both hear a result. The ids of this many games are kept, so that each counts once. */
const REMEMBERED_GAMES = 100;

export function resultsAt(store: Store, level: Level): LevelResults {
  const { wins, draws, losses, best } = fieldsOf(fieldsOf(store.read("results").levels)[level]);
  return { wins: asCount(wins), draws: asCount(draws), losses: asCount(losses), best: asCount(best) };
}

/** Counts a game whose result is confirmed, unless it is practice or counted. Returns whether it set a record. */
export function countGame(store: Store, game: Game, id: string): boolean {
  const [solo, points] = [againstComputer(game), pointsOf(game, replay(game))];
  const stored = store.read("results");
  const counted = asList(stored.counted);
  if (!solo || !points || game.practice || counted.includes(id)) return false;

  const winner = game.result?.winner;
  const decided = winner === solo.player ? "wins" : "losses";
  const column = winner ? decided : "draws";
  const before = resultsAt(store, solo.level);
  const after = { ...before, [column]: before[column] + 1, best: Math.max(before.best, points.total) };
  store.write("results", "", {
    ...stored,
    levels: { ...fieldsOf(stored.levels), [solo.level]: after },
    counted: [...counted, id].slice(-REMEMBERED_GAMES),
  });
  return column === "wins" && after.best > before.best;
}
