import type { Trouble } from "../engine/sync.ts";
import { againstComputer, ownSides, type Setup } from "../game/game.ts";
import type { Reason } from "../rules/index.ts";
import type { Side } from "../squares.ts";
import type { SavedGame } from "../storage/saved-game.ts";

/** `ply` is the number of moves in the game afterwards. */
export type Happening =
  | { readonly type: "start"; readonly resumed: boolean }
  | { readonly type: "move"; readonly move: string; readonly side: Side; readonly ply: number }
  | { readonly type: "undo"; readonly ply: number }
  | {
      readonly type: "end";
      readonly winner: Side | null;
      readonly reason: Reason;
      readonly points: number | null;
      readonly practice: boolean;
    }
  | { readonly type: "hint"; readonly ply: number }
  | {
      readonly type: "puzzle";
      readonly date: string;
      readonly solved: boolean;
      readonly tries: number;
      readonly streak: number;
    }
  | { readonly type: "error"; readonly code: Trouble | "bad-fen" | "bad-moves" };

/** Which game an event is about. It never holds the game's key. */
export interface Subject {
  readonly mode: Setup["mode"] | null;
  readonly level: number | null;
  readonly player: Side | null;
  readonly gameId: string | null;
}

/** What a game tells the page around it. */
export type GameEvent = Happening & Subject;

/** Partners are promised that an imported game is heard as one for two. */
const PUBLIC_MODES = {
  computer: "computer",
  two: "two",
  friend: "friend",
  puzzle: "puzzle",
  learn: "learn",
  analysis: "analysis",
  imported: "two",
} as const;

export function subjectOf(saved: SavedGame | undefined): Subject {
  const solo = saved && againstComputer(saved.game);
  return {
    mode: saved ? PUBLIC_MODES[saved.game.mode] : null,
    level: solo ? Math.floor(solo.strength) : null,
    player: solo?.player ?? (saved?.friend && ownSides(saved.game)[0]) ?? null,
    gameId: saved?.remote?.id ?? null,
  };
}
