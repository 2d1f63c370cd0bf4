import type { Phrase } from "../../text/words.ts";
import type { Screen } from "../screen.ts";

/** Shows under the status how far something has come, from 0 to 1. It is not spoken, since it changes so often. */
export function showProgress(screen: Screen, what: Phrase, done: number): void {
  const phrase: Phrase = (words) => `${what(words)} ${words.device.percent(5 * Math.floor(20 * done))}`;
  if (screen.notice?.phrase(screen.words) === phrase(screen.words)) return;
  screen.notice = { phrase, isCalm: true };
  screen.redraw();
}
