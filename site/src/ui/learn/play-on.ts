import { type Game, newGame, type Setup, withMoves } from "../../game/game.ts";
import { practiceFrom } from "../../game/practice.ts";
import type { Replay } from "../../game/replay.ts";
import { isOffered } from "../../modes/index.ts";
import type { Kit } from "../kit.ts";

/** A practice game against the computer from the position after `ply`. On a site with no computer it is for two. */
export function gameOnFrom(game: Game, replay: Replay, ply: number, setup: Setup): Game {
  const practice = practiceFrom(game, replay, ply, setup);
  if (isOffered("computer")) return practice;
  return withMoves(newGame({ ...setup, mode: "two", fen: practice.fen }), practice.moves);
}

/** Plays on from the position on the board. */
export function create({ screen }: Kit): () => Promise<boolean> {
  const { session } = screen;
  return () => screen.open(gameOnFrom(session.game, session.replay, session.shownPly, screen.setup));
}
