import { type Piece, type Pieces, rankOf, type Side, type Square } from "../squares.ts";

export interface Position {
  readonly pieces: Pieces;
  readonly turn: Side;
  /** Plies since the last capture. */
  readonly quietPlies: number;
}

export const MAX_PIECES = 12;

export const countPieces = (position: Position, side: Side): number =>
  [...position.pieces.values()].filter((piece) => piece.side === side).length;

/** The piece as it is once it stands on the square: a man on its far row is a king. */
export const arrived = (piece: Piece, square: Square): Piece =>
  rankOf(square) === (piece.side === "white" ? 7 : 0) ? { ...piece, king: true } : piece;
