// Going on from the middle of a game, under Dam's count towards the draw.

import { DRAW_PLIES, formatFen, legalMoves } from "../rules/index.ts";
import { againstComputer, type Game, newGame, ownSides, type Setup, withMoves } from "./game.ts";
import { positionAfter, type Replay } from "./replay.ts";
import { lineOf } from "./tree.ts";

/** A start and some moves, as the API takes them. */
export interface Route {
  readonly fen: string | null;
  readonly moves: readonly string[];
}

/** The ply that draws the game by Dam's 40-move rule, or Infinity. An imported game may go on past it. */
export const drawingPly = ({ plies }: Replay): number =>
  plies.findIndex(({ after }) => after.quietPlies >= DRAW_PLIES) + 1 || Infinity;

/** The way to the position after `ply`. The server follows no game past its draw, so there the count starts anew. */
export function routeTo(game: Game, replay: Replay, ply: number): Route {
  if (ply < drawingPly(replay)) return { fen: game.fen, moves: replay.plies.slice(0, ply).map(({ text }) => text) };
  return { fen: formatFen(positionAfter(replay, ply)), moves: [] };
}

/**
 * A practice game against the computer from the position after `ply`, or the last one with a move in it.
 * If the game had no computer, it plays at the level of `setup` against the side to move.
 */
export function practiceFrom(game: Game, replay: Replay, ply: number, setup: Setup): Game {
  const from = legalMoves(positionAfter(replay, ply)).length > 0 ? ply : Math.max(0, ply - 1);
  const { fen, moves } = routeTo(game, replay, from);
  const solo = againstComputer(game) ?? { ...setup, player: positionAfter(replay, from).turn };
  return {
    ...withMoves(newGame({ ...solo, mode: "computer", fen }), lineOf(moves)),
    practice: true,
    advice: game.advice,
  };
}

/**
 * Where a retry from the shown ply begins: the latest position in which the player has a choice.
 * A move of their own that `isMarked` is taken back first, so that they can find a better one.
 */
export function retryPly(game: Game, replay: Replay, shownPly: number, isMarked: boolean): number {
  const own = ownSides(game);
  const mover = replay.plies[shownPly - 1]?.side;
  const latest = isMarked && mover && own.includes(mover) ? shownPly - 1 : shownPly;
  const positions = [replay.start, ...replay.plies.map(({ after }) => after)];
  const choices = positions.map((position) => (own.includes(position.turn) ? legalMoves(position).length : 0));
  const candidates = [choices.findLastIndex((count, ply) => count > 1 && ply <= latest), choices.findIndex(Boolean)];
  return candidates.find((ply) => ply >= 0) ?? 0;
}
