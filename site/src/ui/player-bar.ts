import { el, setAttributes, setText } from "../dom.ts";
import { opponent, type Side } from "../squares.ts";
import type { Screen } from "./screen.ts";

/** A man outside the board. */
export const token = (side: Side): HTMLElement =>
  el("span", { class: "token" }, el("span", { class: "piece", "data-kind": `${side}-man` }));

export type Edge = "top" | "bottom";

export const sideAt = ({ bottom }: Screen, edge: Edge): Side => (edge === "bottom" ? bottom : opponent(bottom));

/** Who sits at one edge of the board. */
export function playerBar(screen: Screen, edge: Edge): HTMLElement {
  const { session } = screen;
  const colour = el("span", { class: "colour", role: "img" });
  const name = el("b");
  const note = el("small");
  const who = el("span", { class: "who" }, name, " ", note);
  const element = el("div", { class: `player-bar ${edge}` }, colour, who);

  screen.watch(() => {
    const { words } = screen;
    const side = sideAt(screen, edge);
    setText(name, session.mode.name(side, words));
    setText(note, session.mode.note(side, words));
    setAttributes(element, { "data-to-move": session.shownPosition.turn === side && !session.game.result });
    setAttributes(colour, { "aria-label": words.sides[side] });
    colour.replaceChildren(token(side));
  });
  return element;
}
