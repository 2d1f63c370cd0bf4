// The review's words travel with its code, so that the offline copy can do without them.

import { words as en } from "./en/review.ts";
import { words as nb, type ReviewWords } from "./nb/review.ts";
import type { Words } from "./words.ts";

export const reviewWords = ({ lang }: Words): ReviewWords => (lang === "en" ? en : nb);
