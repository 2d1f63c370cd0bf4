// A game on the analysis board. It never has a result, since there is always another move to try.

import { startsWith } from "../squares.ts";
import { dayOf } from "./calendar.ts";
import { type Game, newGame, type Source } from "./game.ts";
import { type Line, movesOf } from "./tree.ts";

/** What a file would say of a game, with its result as the goal. */
export function sourceOf({ source, startedAt, result }: Game): Source {
  const known = source ?? { event: "Dam", date: dayOf(startedAt).replaceAll("-", ".") };
  return result ? { ...known, goal: result.winner ?? "draw" } : known;
}

export function newAnalysis(fen: string | null, moves: Line = []): Game {
  const game = { ...newGame({ mode: "analysis", level: 1, player: "white", fen }), moves, result: null };
  return { ...game, source: sourceOf(game) };
}

/** The analysis after the player has changed its tree. The game's result holds while its moves lead the main line. */
export function withTree(game: Game, moves: Line): Game {
  const source = sourceOf(game);
  const goal = startsWith(movesOf(moves), movesOf(game.moves)) ? source.goal : undefined;
  return { ...game, moves, playedAt: Date.now(), source: { ...source, goal } };
}
