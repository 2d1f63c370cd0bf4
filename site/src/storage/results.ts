// The player's results by level, and the strength that they have led to. They outlast the games that they count.

import { againstComputer, type Game, type Opponent, pointsOf } from "../game/game.ts";
import { replay } from "../game/replay.ts";
import { type Curve, nextStrength, WEAKEST } from "../game/strength.ts";
import { asCount, asList, asStrength, fieldsOf } from "./fields.ts";
import type { Store } from "./store.ts";

export type LevelResults = Readonly<Record<"wins" | "draws" | "losses" | "best", number>>;

/** Two tabs may both hear a result, from the server or the device. Both ids of a game are kept, so that it counts once. */
const REMEMBERED_IDS = 200;

const CURVE_POINTS = 200;

export function resultsAt(store: Store, level: Opponent): LevelResults {
  const { wins, draws, losses, best } = fieldsOf(fieldsOf(store.read("results").levels)[level]);
  return { wins: asCount(wins), draws: asCount(draws), losses: asCount(losses), best: asCount(best) };
}

export const curveOf = (store: Store): Curve =>
  asList(store.read("results").curve ?? [WEAKEST]).flatMap((point) => asStrength(point) ?? []);

export const currentStrength = (store: Store): number => curveOf(store).at(-1) ?? WEAKEST;

/** Whether the player has counted games at level 3, and none against the opponent that adapts. */
export function isUsedToLevel3(store: Store): boolean {
  const levels = fieldsOf(store.read("results").levels);
  return 3 in levels && !("auto" in levels);
}

/** Counts a game whose result is confirmed, unless it is practice or counted. Returns whether it set a record. */
export function countGame(store: Store, game: Game, serverId = game.id): boolean {
  const [solo, points] = [againstComputer(game), pointsOf(game, replay(game))];
  const stored = store.read("results");
  const counted = asList(stored.counted);
  if (!solo || !points || game.practice || counted.includes(serverId) || counted.includes(game.id)) return false;

  const winner = game.result?.winner;
  const decided = winner === solo.player ? "wins" : "losses";
  const column = winner ? decided : "draws";
  const before = resultsAt(store, solo.level);
  const after = { ...before, [column]: before[column] + 1, best: Math.max(before.best, points.total) };
  const curve = curveOf(store);
  const next = solo.level === "auto" ? [nextStrength(curve, { wins: 1, draws: 0, losses: -1 }[column])] : [];
  store.write("results", "", {
    ...stored,
    curve: [...curve, ...next].slice(-CURVE_POINTS),
    levels: { ...fieldsOf(stored.levels), [solo.level]: after },
    counted: [...counted, serverId, game.id].slice(-REMEMBERED_IDS),
  });
  return column === "wins" && after.best > before.best;
}
