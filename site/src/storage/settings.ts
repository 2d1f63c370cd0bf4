import { config } from "../config.ts";
import { MODES, OPPONENTS, type Opponent, type Setup } from "../game/game.ts";
import { SIDES, type Side } from "../squares.ts";
import { LANGUAGES, type Language } from "../text/languages.ts";
import { among, asText } from "./fields.ts";
import type { Store } from "./store.ts";

export const THEMES = ["auto", "light", "dark"] as const;
export type Theme = (typeof THEMES)[number];

/** Where the squares are named: along the frame, in each square by name or by number, or nowhere. */
export const CAPTIONS = ["frame", "names", "numbers", "none"] as const;
export type Captions = (typeof CAPTIONS)[number];

export interface Settings {
  readonly lang: Language;
  readonly theme: Theme;
  readonly captions: Captions;
  readonly sound: boolean;
  readonly coach: boolean;
  /** «Spill uten nett». It is undefined until the player has chosen, and never on in an embed. */
  readonly offline: boolean | undefined;
  /** For two players: the side to move sits at the bottom. */
  readonly turnBoard: boolean;
  /** Whether the player has been told that a hint makes a game practice. */
  readonly knowsOfPractice: boolean;
  /** The name that the player last gave a friend. */
  readonly name: string;
  /** The last choices on the first screen. */
  readonly mode: Setup["mode"];
  readonly level: Opponent;
  readonly player: Side;
}

/** `firstLevel` holds until the player has chosen one. */
export function loadSettings(store: Store, firstLevel: Opponent = 3): Settings {
  const stored = store.read("settings");
  return {
    lang: among(LANGUAGES, stored.lang) ?? "nb",
    theme: among(THEMES, stored.theme) ?? "auto",
    captions: among(CAPTIONS, stored.captions) ?? "frame",
    sound: stored.sound !== false,
    coach: stored.coach === true,
    offline: !config.embedded && among([true, false], stored.offline),
    turnBoard: stored.turnBoard === true,
    knowsOfPractice: stored.knowsOfPractice === true,
    name: asText(stored.name) ?? "",
    mode: among(MODES, stored.mode) ?? "computer",
    level: among(OPPONENTS, stored.level) ?? firstLevel,
    player: among(SIDES, stored.player) ?? "white",
  };
}

export const saveSettings = (store: Store, changes: Partial<Settings>): void =>
  store.write("settings", "", { ...store.read("settings"), ...changes });
