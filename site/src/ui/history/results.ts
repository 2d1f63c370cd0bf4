import { el } from "../../dom.ts";
import { OPPONENTS } from "../../game/game.ts";
import { resultsAt } from "../../storage/results.ts";
import type { Store } from "../../storage/store.ts";
import type { Words } from "../../text/words.ts";
import { face } from "../faces.ts";

/** A card for each level that the player has met in a counted game. */
export const resultCards = (store: Store, words: Words): HTMLElement[] =>
  OPPONENTS.flatMap((level) => {
    const { wins, draws, losses, best } = resultsAt(store, level);
    if (wins + draws + losses === 0) return [];
    const lines = [words.myGames.results(wins, draws, losses), ...(wins > 0 ? [words.myGames.best(best)] : [])];
    const text = el(
      "div",
      {},
      el("b", {}, words.levels[level]),
      ...lines.flatMap((line) => [" ", el("small", {}, line)]),
    );
    return el("li", { "data-level": level, "data-beaten": level !== "auto" && wins > 0 }, face(level), text);
  });
