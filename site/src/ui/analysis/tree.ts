// The game's moves, comments and variations as running text. It is one tab stop.

import { button, el, setAttributes } from "../../dom.ts";
import type { Game } from "../../game/game.ts";
import { type Branch, branchesOf, type Place } from "../../game/variations.ts";
import { shownPlace } from "../../session/exploring.ts";
import { analysisWords, phrase } from "../../text/analysis.ts";
import { centring } from "../centring.ts";
import type { Screen } from "../screen.ts";
import { numbered } from "./notation.ts";

export interface Tree {
  readonly element: HTMLElement;
  draw(): void;
  /** Puts the focus on the shown move. */
  focus(): void;
}

interface Owner {
  isShown(): boolean;
  pick(place: Place, isMain: boolean): void;
  openNotes(): void;
}

/** A drawn move. The root stands for the start, and has no move of its own. */
interface Entry {
  readonly element: HTMLElement;
  readonly ply: number;
  readonly next: Map<string, Entry>;
  readonly came?: { readonly from: Entry; readonly by: string };
}

function placeOf(entry: Entry): Place {
  const moves: string[] = [];
  for (let { came } = entry; came; { came } = came.from) moves.push(came.by);
  return moves.reverse();
}

const comments = (text: string | undefined) => (text ? [el("span", { class: "remark" }, text), " "] : []);

export function createTree(screen: Screen, owner: Owner): Tree {
  const { session } = screen;
  const keys = el("p", { id: "tree-keys", hidden: true }, screen.text(phrase((words) => words.tree.keys)));
  const text = el("div");
  const element = el("div", { class: "tree", role: "group", "aria-describedby": keys.id }, text, keys);
  const root: Entry = { element, ply: 0, next: new Map() };
  let drawn: { readonly game: Game; readonly settings: object } | undefined;
  let current: HTMLElement | undefined;
  const centre = centring(element, () => (current === element ? undefined : current));

  function addMove(parent: HTMLElement, from: Entry, { node }: Branch, isMain: boolean, followsMove: boolean): Entry {
    const ply = from.ply + 1;
    const label = numbered(screen, ply, node.move, followsMove && !node.before) + (node.mark ?? "");
    const move = button("tree-move", () => owner.pick(placeOf(entry), isMain), label);
    move.tabIndex = -1;
    move.addEventListener("contextmenu", (event) => {
      event.preventDefault();
      move.click();
      owner.openNotes();
    });
    parent.append(...comments(node.before), move, " ", ...comments(node.comment));
    const entry: Entry = { element: move, ply, next: new Map(), came: { from, by: node.move } };
    from.next.set(node.move, entry);
    return entry;
  }

  function addLine(parent: HTMLElement, start: Entry, firsts: readonly Branch[], isMain: boolean): void {
    let from = start;
    let followsMove = false;
    for (let [main, ...others] = firsts; main; [main, ...others] = main.next) {
      const entry = addMove(parent, from, main, isMain, followsMove);
      for (const other of others) {
        const label = analysisWords(screen.words).tree.variation;
        const variation = el("div", { class: "variation", role: "group", "aria-label": label });
        addLine(parent.appendChild(variation), from, [other], false);
      }
      followsMove = others.length === 0 && !main.node.comment;
      from = entry;
    }
  }

  function rebuild({ players: { white, black }, comment, moves }: Game): void {
    root.next.clear();
    text.replaceChildren(...comments(comment));
    if (white.name || black.name)
      text.prepend(el("p", { class: "names" }, `${white.name || "?"} – ${black.name || "?"}`));
    addLine(text, root, branchesOf(moves), true);
    if (moves.length === 0) text.append(el("p", { class: "empty" }, analysisWords(screen.words).tree.empty));
  }

  function markShown(): void {
    const shown = shownPlace(session).reduce((entry, move) => entry.next.get(move) ?? entry, root).element;
    if (shown === current) return;
    if (current) setAttributes(current, { "aria-current": false, tabindex: -1 });
    current = shown;
    setAttributes(shown, { "aria-current": shown !== element && "step", tabindex: 0 });
    centre();
  }

  const focus = () => current?.focus({ preventScroll: true });

  function draw(): void {
    if (!owner.isShown()) return;
    const [{ game }, { settings }] = [session, screen];
    const hadFocus = element.contains(document.activeElement);
    if (drawn?.game !== game || drawn.settings !== settings) rebuild(game);
    drawn = { game, settings };
    markShown();
    if (hadFocus) focus();
  }

  return { element: screen.named(element, (words) => words.moveList.name), draw, focus };
}
