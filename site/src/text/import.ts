// The words for opening a file travel with that code, so that the offline copy can do without them.

import { words as en } from "./en/import.ts";
import { type ImportWords, words as nb } from "./nb/import.ts";
import type { Words } from "./words.ts";

export const importWords = ({ lang }: Words): ImportWords => (lang === "en" ? en : nb);
