// The `moves` of an address: a game's moves, separated by commas.

import { MAX_MOVES_LENGTH } from "../parameters.ts";
import { formatFen, formatMove, judgePath, type Position, parsePath, play } from "../rules/index.ts";
import type { Side } from "../squares.ts";
import type { Game } from "./game.ts";
import { startOf } from "./replay.ts";
import { movesOf } from "./tree.ts";

export interface ReadMoves {
  /** As far as they are legal. */
  readonly moves: readonly string[];
  readonly fault?: "too-long" | "illegal";
}

/** Each move may be spelt as a player would type it. */
export function readMoves(start: Position, text: string): ReadMoves {
  const moves: string[] = [];
  if (text.length > MAX_MOVES_LENGTH) return { moves, fault: "too-long" };
  let position = start;
  for (const word of text.split(",").filter((word) => word.trim())) {
    const path = parsePath(word);
    const move = path && judgePath(position, path);
    if (!move || typeof move === "string") return { moves, fault: "illegal" };
    moves.push(formatMove(move));
    position = play(position, move);
  }
  return { moves };
}

/** The query of an address that replays a game's main line, with a side at the bottom. Undefined if it is too long. */
export function gameQuery({ fen, moves }: Game, bottom: Side): string | undefined {
  const text = movesOf(moves).join();
  const player = bottom !== startOf(fen).turn && `player=${bottom}`;
  const parameters = [fen && `fen=${formatFen(startOf(fen))}`, player, text ? `moves=${text}` : "mode=analysis"];
  return text.length > MAX_MOVES_LENGTH ? undefined : parameters.filter(Boolean).join("&");
}
