// Each language has one table of words, kept in two files: what every game needs, and what only
// the parts that are fetched on demand need. The Norwegian one gives the shape.

import type { Language } from "./languages.ts";
import type { GameWords } from "./nb/game.ts";
import type { PartWords } from "./nb/parts.ts";

export type Words = GameWords & PartWords;

/** Picks a text from the table of the current language. */
export type Phrase = (words: Words) => string;

const FILES = {
  nb: { game: () => import("./nb/game.ts"), parts: () => import("./nb/parts.ts") },
  en: { game: () => import("./en/game.ts"), parts: () => import("./en/parts.ts") },
};

/** Fetches one language. Only a part may read the parts' words, which are missing unless fetched `withParts`. */
export async function loadWords(lang: Language, withParts = false): Promise<Words> {
  const [game, parts] = await Promise.all([FILES[lang].game(), withParts ? FILES[lang].parts() : undefined]);
  return { ...game.words, ...parts?.words, actions: { ...game.words.actions, ...parts?.words.actions } } as Words;
}

/** What the computer is called: its level, or «Tilpasset» and its strength. */
export const opponentName = (
  { level, strength }: { level: keyof Words["levels"]; strength: number },
  words: Words,
): string => (level === "auto" ? `${words.levels.auto} ${words.strength(strength)}` : words.levels[level]);
