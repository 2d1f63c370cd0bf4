// A game is its settings and its moves. Everything else comes from replaying them.

import {
  findMove,
  type Move,
  type Outcome,
  outcome,
  type Points,
  type Position,
  parseFen,
  play,
  points,
  START_FEN,
} from "../rules/index.ts";
import type { Side } from "../squares.ts";

export const MODES = ["computer", "two"] as const;
export type Mode = (typeof MODES)[number];

export const LEVELS = [1, 2, 3, 4, 5, 6] as const;
export type Level = (typeof LEVELS)[number];

/** What is chosen before the first move. Two players have no use for `level` and `player`. */
export interface Setup {
  readonly mode: Mode;
  readonly level: Level;
  readonly player: Side;
  /** Null for the usual start. */
  readonly fen: string | null;
}

/** The server's copy of a game, and how far it has come. */
export interface Remote {
  readonly id: string;
  readonly key: string;
  readonly plies: number;
  readonly over: boolean;
}

export type Tally = Readonly<Record<Side | "draws", number>>;

/** What a file says of a game: the players by Dam's colours, and the occasion. Any may be empty. */
export type Source = Readonly<Record<Side | "event" | "date", string>>;

export interface Game extends Setup {
  /** Whole paths, such as "9x18x27". */
  readonly moves: readonly string[];
  /** An end that the board does not show: a resignation or an agreed draw. */
  readonly ending: Outcome | null;
  readonly practice: boolean;
  readonly flipped: boolean;
  readonly remote: Remote | null;
  /** The results before this game in a run of rematches. */
  readonly tally: Tally;
  /** Only in an imported game, and only until a move is made or undone. */
  readonly source?: Source;
}

export interface Replay {
  readonly start: Position;
  readonly plies: readonly Ply[];
  readonly position: Position;
  readonly outcome: Outcome | null;
  /** Null until the end, and for two players. */
  readonly points: Points | null;
}

export interface Ply {
  readonly side: Side;
  readonly move: Move;
  readonly after: Position;
}

export const FAULTS = ["inaccuracy", "mistake", "blunder"] as const;

/** What a review holds against a move. */
export interface Fault {
  readonly kind: (typeof FAULTS)[number];
  readonly better: Move;
}

export const newGame = ({ mode, level, player, fen }: Setup): Game => ({
  mode,
  level,
  player,
  fen,
  moves: [],
  ending: null,
  practice: mode === "computer" && fen !== null,
  flipped: false,
  remote: null,
  tally: { white: 0, black: 0, draws: 0 },
});

/** Throws if the start or a move is not legal. */
export function replay(game: Game): Replay {
  const start = parseFen(game.fen ?? START_FEN);
  if (!start) throw new Error(`bad FEN ${game.fen}`);
  let position = start;
  const plies = game.moves.map((text) => {
    const move = findMove(position, text);
    if (!move) throw new Error(`illegal move ${text}`);
    const side = position.turn;
    position = play(position, move);
    return { side, move, after: position };
  });
  const end = game.ending ?? outcome(position);
  const earned = end && game.mode === "computer" ? points(game.player, end, start, position) : null;
  return { start, plies, position, outcome: end, points: earned };
}

export const positionAfter = ({ start, plies }: Replay, ply: number): Position => plies[ply - 1]?.after ?? start;

/** The number that a ply, counted from 1, has in the move list. */
export const moveNumber = ({ start }: Replay, ply: number): number =>
  Math.ceil((ply + (start.turn === "white" ? 0 : 1)) / 2);

/** Whether there is something to lose by starting anew. A result that the server has yet to confirm is, too. */
export function isInProgress(game: Game, { plies, outcome } = replay(game)): boolean {
  if (game.mode === "two") return !outcome && !game.source && plies.length > 0;
  return !game.remote?.over && plies.some(({ side }) => side === game.player);
}

/** The tally with this game counted, if it is over. */
export function tallyAfter({ tally }: Game, { outcome }: Replay): Tally {
  const column = outcome && (outcome.winner ?? "draws");
  return column ? { ...tally, [column]: tally[column] + 1 } : tally;
}

export const rematchOf = (game: Game, replayed: Replay): Game => ({
  ...newGame(game),
  flipped: game.flipped,
  tally: tallyAfter(game, replayed),
});
