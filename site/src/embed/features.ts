import { warnOfBad } from "../address.ts";
import { FEATURES, type Feature } from "../parameters.ts";
import type { Hideable } from "../ui/screen.ts";

/** What goes when a partner hides a feature. */
const OF_FEATURE: Record<Feature, readonly Hideable[]> = {
  hint: ["hint", "showPiece", "showMove", "solution"],
  undo: ["undo"],
  coach: ["coach"],
  review: ["review", "findOut", "backToReview"],
  import: ["importGame"],
  share: ["exportGame", "shareResult"],
  friend: ["invite"],
  puzzle: ["puzzle"],
  learn: ["lessons"],
  analysis: ["analysis"],
  opponent: [
    "opponent",
    "nextLevel",
    "invite",
    "puzzle",
    "lessons",
    "analysis",
    "playOn",
    "firstGame",
    "myGames",
    "importGame",
  ],
};

/** A word that is no feature is passed over, since it may be one in a later release. */
export function hiddenBy(hide: string): Hideable[] {
  const words = hide.toLowerCase().split(/[\s,]+/);
  return FEATURES.flatMap((feature) => (words.includes(feature) ? OF_FEATURE[feature] : []));
}

export function shareUrlIn(text: string): string | undefined {
  if (/^https:\/\/\S+$/.test(text)) return text;
  if (text) warnOfBad("share-url", text);
  return undefined;
}
