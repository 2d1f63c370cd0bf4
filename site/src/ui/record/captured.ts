import { el, setAttributes } from "../../dom.ts";
import { countPieces } from "../../rules/index.ts";
import { opponent } from "../../squares.ts";
import { type Edge, sideAt, token } from "../player-bar.ts";
import type { Screen } from "../screen.ts";

/** The pieces that the player at one edge of the board has captured. */
export function captured(screen: Screen, edge: Edge): HTMLElement {
  const { session } = screen;
  const element = el("span", { class: "captured", role: "img" });
  screen.watch(() => {
    const enemy = opponent(sideAt(screen, edge));
    const count = countPieces(session.replay.start, enemy) - countPieces(session.shownPosition, enemy);
    setAttributes(element, { "aria-label": screen.words.playerBar.captured(count) });
    element.replaceChildren(...Array.from({ length: count }, () => token(enemy)));
  });
  return element;
}
