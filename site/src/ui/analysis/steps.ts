// Stepping through the tree, by buttons and by keys.

import { hasModifier } from "../../board/keyboard.ts";
import { button, el, enable } from "../../dom.ts";
import { factsAt, type Place } from "../../game/variations.ts";
import { shownPlace } from "../../session/exploring.ts";
import { phrase } from "../../text/analysis.ts";
import type { Phrase } from "../../text/words.ts";
import { ICONS, icon } from "../icons.ts";
import type { Kit } from "../kit.ts";
import { PART_ICONS } from "../part-icons.ts";

const FIRST = "M7 6v12M17 6l-6 6 6 6";
const LAST = "M17 6v12M7 6l6 6-6 6";

interface Panel {
  readonly element: HTMLElement;
  readonly notesButton: HTMLElement;
  isShown(): boolean;
  pick(place: Place, isMain: boolean): void;
}

export function steps({ screen, board }: Kit, panel: Panel): HTMLElement {
  const { session } = screen;

  function step(plies: number): void {
    session.browse(session.shownPly + plies);
    // In other modes the status says this.
    if (!session.mode.isBranching) return;
    const { game, replay, shownPly } = session;
    const move = shownPly > 0 ? screen.narrator.ply(replay.plies[shownPly - 1]) : screen.place(0);
    screen.speak(`${move} ${(shownPly > 0 ? factsAt(game.moves, shownPlace(session)).notes : game).comment ?? ""}`);
  }

  /** Goes to another move of the position before this one. */
  function switchVariation(by: number): void {
    const place = shownPlace(session);
    const { siblings } = factsAt(session.game.moves, place);
    const other = siblings[siblings.indexOf(place.at(-1) ?? "") + by];
    if (other) panel.pick([...place.slice(0, -1), other], false);
  }

  const keys: Record<string, () => void> = {
    ArrowLeft: () => step(-1),
    ArrowRight: () => step(1),
    ArrowUp: () => switchVariation(-1),
    ArrowDown: () => switchVariation(1),
    Home: () => step(-Infinity),
    End: () => step(Infinity),
  };

  // The board's arrow keys move its cursor. Someone who moves by mouse has no use for that, and means the moves.
  let isPointing = !document.querySelector(":focus-visible");
  addEventListener("pointerdown", () => (isPointing = true), { capture: true });

  function isMeant({ key, target }: KeyboardEvent): boolean {
    if (!(target instanceof Element) || target.closest("dialog, .typing, article")) return false;
    if (board.element.contains(target)) return isPointing;
    // Elsewhere the other keys scroll the page.
    return panel.element.contains(target) || key === "ArrowLeft" || key === "ArrowRight";
  }

  function hear(event: KeyboardEvent): void {
    if (["Tab", "Enter", " "].includes(event.key)) isPointing = false;
    const act = keys[event.key];
    if (!act || !panel.isShown() || hasModifier(event) || !isMeant(event)) return;
    event.preventDefault();
    event.stopPropagation();
    act();
  }
  addEventListener("keydown", hear, { capture: true });

  function stepButton(className: string, plies: number, drawing: string, name: Phrase): HTMLElement {
    const element = button(`step ${className}`, () => step(plies), icon(drawing));
    screen.watch(() => enable(element, session.shownPly !== (plies < 0 ? 0 : session.replay.plies.length)));
    return screen.named(element, name);
  }

  const flip = button("step flip", () => session.flip(), icon(PART_ICONS.flip));
  const buttons = [
    screen.named(flip, (words) => words.actions.flip),
    panel.notesButton,
    stepButton(
      "first",
      -Infinity,
      FIRST,
      phrase((words) => words.tree.first),
    ),
    stepButton("back", -1, ICONS.back, (words) => words.moveList.back),
    stepButton("forward", 1, ICONS.forward, (words) => words.moveList.forward),
    stepButton(
      "last",
      Infinity,
      LAST,
      phrase((words) => words.tree.last),
    ),
  ];
  // The buttons have no words, so a mouse gets their names as tips.
  screen.watch(() => {
    for (const element of buttons) element.title = element.ariaLabel ?? "";
  });
  return el("div", { class: "steps" }, ...buttons);
}
