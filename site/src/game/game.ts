// A game as a value. How it is shown, stored and sent is for others to know.

import { type Outcome, outcome, type Points, points } from "../rules/index.ts";
import { opponent, SIDES, type Side } from "../squares.ts";
import { type Replay, replay } from "./replay.ts";
import type { Line } from "./tree.ts";

/** The modes that a new game can be begun in. */
export const MODES = ["computer", "two", "friend", "puzzle", "learn", "analysis"] as const;
export const GAME_MODES = [...MODES, "imported"] as const;
export type ModeName = (typeof GAME_MODES)[number];

export const LEVELS = [1, 2, 3, 4, 5, 6] as const;
export type Level = (typeof LEVELS)[number];

/** A level, or "auto" for the opponent that adapts. */
export const OPPONENTS = ["auto", ...LEVELS] as const;
export type Opponent = (typeof OPPONENTS)[number];

export const levelAbove = (level: Opponent): Level | undefined => LEVELS.find((above) => above - 1 === level);

/** The computer has a level. A person may have a name. */
export interface Player {
  readonly level?: Level;
  /** Only the opponent that adapts has one. Its level is the whole part. */
  readonly strength?: number;
  readonly name?: string;
  /** Whether the person plays on another device. */
  readonly isAway?: boolean;
}

export type Tally = Readonly<Record<Side | "draws", number>>;

/** What a file says of a game, besides its players and moves. Any may be empty. */
export interface Source {
  readonly event: string;
  readonly date: string;
  /** A result that ends nothing here: a problem's goal, or how an analysed game ended. */
  readonly goal?: Side | "draw";
}

export interface Game {
  readonly id: string;
  readonly mode: ModeName;
  /** Milliseconds since 1970. */
  readonly startedAt: number;
  /** When a person last moved in it, or opened it from a file. Null in a game that nobody has played. */
  readonly playedAt: number | null;
  /** Null for the usual start. */
  readonly fen: string | null;
  readonly comment?: string;
  readonly moves: Line;
  readonly players: Readonly<Record<Side, Player>>;
  readonly result: Outcome | null;
  /** Whether the player has had help, or began from a position. */
  readonly practice: boolean;
  /** The moves that a hint or a review has advised, each after its position's FEN. */
  readonly advice?: readonly string[];
  /** Whether it beat the best points at its level. */
  readonly setRecord?: boolean;
  /** The results before this game in a series of rematches. */
  readonly tally: Tally;
  readonly source?: Source;
  /** The game, and the move in it, that this one tries again or analyses. */
  readonly retryOf?: { readonly id: string; readonly ply: number };
}

/** What is chosen before the first move. Two players have no use for `level` and `player`. */
export interface Setup {
  readonly mode: (typeof MODES)[number];
  readonly level: Opponent;
  /** It counts only if the level is "auto". */
  readonly strength?: number;
  readonly player: Side;
  readonly fen: string | null;
  /** For the analysis board: moves as an address spells them. */
  readonly moves?: string;
}

// crypto.randomUUID is missing on plain HTTP.
const newId = (): string => Array.from(crypto.getRandomValues(new Uint32Array(3)), (n) => n.toString(36)).join("");

export function newGame({ mode, level, strength = 1, player, fen }: Setup): Game {
  const computer = level === "auto" ? { level: Math.floor(strength) as Level, strength } : { level };
  const hasComputer = mode === "computer";
  const game = {
    id: newId(),
    mode,
    startedAt: Date.now(),
    playedAt: null,
    fen,
    moves: [],
    players: { white: {}, black: {}, ...(hasComputer && { [opponent(player)]: computer }) },
    result: null,
    practice: hasComputer && fen !== null,
    tally: { white: 0, black: 0, draws: 0 },
  };
  return withMoves(game, []);
}

/** The person's side and the computer's level, in a game between those two. */
export function againstComputer({ players }: Game): Required<Pick<Setup, "level" | "strength" | "player">> | undefined {
  for (const player of SIDES) {
    const { level, strength } = players[opponent(player)];
    if (level) return { level: strength ? "auto" : level, strength: strength ?? level, player };
  }
  return undefined;
}

/** The sides that are played by a person on this device. */
export const ownSides = ({ players }: Game): Side[] =>
  SIDES.filter((side) => !players[side].level && !players[side].isAway);

/** The game with other moves, and the result that the board then shows. */
export const withMoves = (game: Game, moves: Line): Game => ({
  ...game,
  moves,
  result: outcome(replay({ fen: game.fen, moves }).position),
});

/** The game after a person's move. */
export const withMove = (game: Game, move: string): Game =>
  withMoves({ ...game, playedAt: Date.now() }, [...game.moves, { move }]);

/** A game of its own with the same content, to go on in while the original stays as it is. */
export const copyOf = (game: Game): Game => ({
  ...game,
  id: newId(),
  startedAt: Date.now(),
  playedAt: null,
  setRecord: false,
});

/** The game as it was after so many plies. A finished game stays finished, so it goes on in a copy. */
export const takenBack = (game: Game, ply: number): Game =>
  withMoves(game.result ? copyOf(game) : game, game.moves.slice(0, ply));

/** Whether the players ended the game, so that the board does not show it. */
export const endedOffBoard = ({ result }: Game): boolean =>
  result?.reason === "resigned" || result?.reason === "agreed";

/** What the person earns for a finished game against the computer. */
export function pointsOf(game: Game, { start, position }: Replay): Points | undefined {
  const player = againstComputer(game)?.player;
  return player && game.result ? points(player, game.result, start, position) : undefined;
}

/** The tally with this game counted, if it is over. One that ended before its first move does not count. */
export function tallyAfter({ tally, result, moves }: Game): Tally {
  const column = moves.length > 0 && result && (result.winner ?? "draws");
  return column ? { ...tally, [column]: tally[column] + 1 } : tally;
}

export const gamesIn = ({ white, black, draws }: Tally): number => white + black + draws;

export const rematchOf = (game: Game): Game => ({
  ...withMoves(copyOf(game), []),
  practice: !!againstComputer(game) && game.fen !== null,
  tally: tallyAfter(game),
  advice: undefined,
  retryOf: undefined,
});
