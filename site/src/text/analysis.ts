// The analysis board's words travel with its code, so that no other part has to fetch them.

import { words as en } from "./en/analysis.ts";
import { type AnalysisWords, words as nb } from "./nb/analysis.ts";
import type { Phrase, Words } from "./words.ts";

export const analysisWords = ({ lang }: Words): AnalysisWords => (lang === "en" ? en : nb);

/** A phrase from the analysis board's table. */
export const phrase =
  (pick: (words: AnalysisWords) => string): Phrase =>
  (words) =>
    pick(analysisWords(words));
