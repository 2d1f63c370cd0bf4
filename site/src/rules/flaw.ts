import { SIDES, type Side, type Square } from "../squares.ts";
import { legalMoves } from "./moves.ts";
import { arrived, countPieces, MAX_PIECES, type Position } from "./position.ts";

export interface Flaw {
  readonly kind: "too-many" | "uncrowned" | "no-pieces" | "blocked";
  readonly side: Side;
  readonly square?: Square;
}

/** Why nobody can play from a position that has been set up by hand, if there is a reason. */
export function flawIn(position: Position): Flaw | undefined {
  const crowded = SIDES.find((side) => countPieces(position, side) > MAX_PIECES);
  if (crowded) return { kind: "too-many", side: crowded };
  for (const [square, piece] of position.pieces) {
    if (arrived(piece, square).king !== piece.king) return { kind: "uncrowned", side: piece.side, square };
  }
  const missing = SIDES.find((side) => countPieces(position, side) === 0);
  if (missing) return { kind: "no-pieces", side: missing };
  return legalMoves(position).length === 0 ? { kind: "blocked", side: position.turn } : undefined;
}
