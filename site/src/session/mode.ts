// What a mode must answer. The views ask these questions, and never which mode it is.

import type { Game, Setup } from "../game/game.ts";
import type { Path, Side } from "../squares.ts";
import type { Narrator } from "../text/narrator.ts";
import type { Phrase, Words } from "../text/words.ts";

export type Action = keyof Words["actions"];

export interface Question {
  readonly text: Phrase;
  readonly yes: Phrase;
}

export interface Command {
  run(): unknown;
  /** False greys out its button. */
  isReady?(): boolean;
  /** Asked first, since the command is hard to take back. */
  readonly question?: Question;
}

export interface Status {
  readonly headline: string;
  readonly detail: string;
  /** How the points add up. */
  readonly sum?: string;
  /** The one thing to do next, which gets a button of its own. */
  readonly step?: Action;
  /** Whether someone is waiting for the player, so that the tab's title should say so. */
  readonly callsPlayer?: boolean;
  /** How the end of the game should feel. */
  readonly mood?: "win" | "loss" | "draw";
}

/** A mode speaks of the session's open game. Only `attend` is about others. */
export interface Mode {
  /** Whether a person may move for this side. */
  mayMove(side: Side): boolean;
  /** Makes a person's legal move. */
  play(move: string): void;
  /** What applies now, the most useful first. */
  actions(): readonly Action[];
  /** The actions that the mode carries out itself. The page has the others, such as the hint. */
  readonly commands: Partial<Record<Action, Command>>;
  status(words: Words, narrator: Narrator): Status;
  /** What a side is called in a sentence. */
  name(side: Side, words: Words): string;
  /** The small print after that name, beside the board. */
  note(side: Side, words: Words): string;
  /** What a new game with the same opponent keeps of this one. */
  opponent(): Partial<Setup>;
  /** Makes a game, where that is more than a board to begin on. `wish` names which, such as a puzzle's day. */
  make?(wish?: string, setup?: Partial<Setup>): Promise<Game>;
  /** What to point at on the board: a piece, or a whole move. */
  cue?(): Path;
  /** Whether it is a task and not a game, so that the status needs more room and «Nytt spill» leads out of it. */
  readonly isExercise?: boolean;
  /** Whether a move may be made anywhere in the game, and then begins a variation. */
  readonly isBranching?: boolean;
  /** False while the player must manage without the analysis board. */
  allowsAnalysis?(): boolean;
  /** Whether its words stand with those of the parts, which must then be fetched first. */
  readonly usesPartWords?: boolean;
  /** Whether the players sit across from each other, so that the board may turn for each move. */
  readonly isFaceToFace?: boolean;
  /** Takes up whatever a game is waiting for, such as the computer's reply or a friend's move. */
  attend?(id: string): Promise<void>;
  /** The player has picked up a piece. */
  touched?(): void;
}

/** Stands in until a game is chosen. */
export const NO_MODE: Mode = {
  mayMove: () => false,
  play() {},
  actions: () => [],
  commands: {},
  status: () => ({ headline: "", detail: "" }),
  name: (side, words) => words.sides[side],
  note: () => "",
  opponent: () => ({}),
};
