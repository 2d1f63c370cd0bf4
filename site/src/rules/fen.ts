import { type Piece, type Side, SQUARES, type Square, squareName } from "../squares.ts";
import { arrived, countPieces, MAX_PIECES, type Position } from "./position.ts";

export const START_FEN = "B:W21-32:B1-12";

const MAX_LENGTH = 1024;

// The standard calls the first mover Black, and Dam calls that side White.
const LETTER = { white: "B", black: "W" } as const;

/** Reads a position such as "W:WK3,18:B9-12" or "W:Wc3,Kg1:Bb6", as rules.ParseFEN does. Null if it is not one. */
export function parseFen(text: string): Position | null {
  if (text.length > MAX_LENGTH) return null;
  const fen = text
    .toUpperCase()
    .trim()
    .replace(/(:[HF]\d+)+\.?$/, "") // move counts
    .replace(/\.\s*$/, "")
    .replace(/^[BW]:(?=[^:]*:[^:]*:)/, ""); // a doubled side to move
  // With squares named as in chess, W is Dam's White.
  const isChess = /[BWK,] *[A-H]\d/.test(fen);
  const sideOf = (field: string): Side => (field.startsWith(LETTER.white) === isChess ? "black" : "white");
  const fields = fen.split(":");
  const [turn = "", ...lists] = fields.map((field) => field.trim());
  const letters = lists.map((list) => list[0]).sort();
  if (!/^[BW]$/.test(turn) || letters.join() !== "B,W") return null;

  const pieces = new Map<Square, Piece>();
  for (const list of lists) {
    for (const item of list.length > 1 ? list.slice(1).split(",") : []) {
      const name = item.trim().replace(/^K\s*/, "");
      const squares = isChess ? SQUARES.filter((square) => squareName(square).toUpperCase() === name) : parseSpan(name);
      if (squares.length === 0 || squares.some((square) => pieces.has(square))) return null;
      const piece = { side: sideOf(list), king: item.includes("K") };
      for (const square of squares) pieces.set(square, arrived(piece, square));
    }
  }
  const position = { pieces, turn: sideOf(turn), quietPlies: 0 };
  const most = Math.max(countPieces(position, "white"), countPieces(position, "black"));
  return most > MAX_PIECES ? null : position;
}

/** The squares of "3" or "9-12", and none if the item is neither. */
function parseSpan(item: string): readonly Square[] {
  const [, first = "", last = first] = /^(\d\d?)(?:\s*-\s*(\d\d?))?$/.exec(item) ?? [];
  return +first >= 1 && +last <= SQUARES.length ? SQUARES.slice(+first - 1, +last) : [];
}

/** The standard form, with every square listed in order. */
export function formatFen({ pieces, turn }: Position): string {
  const list = (side: Side) =>
    LETTER[side] +
    SQUARES.filter((square) => pieces.get(square)?.side === side)
      .map((square) => (pieces.get(square)?.king ? `K${square}` : square))
      .join();
  return `${LETTER[turn]}:${list("black")}:${list("white")}`;
}
