// A board on which pieces are put down, dragged about and taken away, under no rules.

import { type Cell, Grid, kindOf } from "../../board/grid.ts";
import { hasModifier, watchKeyboard } from "../../board/keyboard.ts";
import { watchPointer } from "../../board/pointer.ts";
import { setAttributes } from "../../dom.ts";
import { type Piece, SIDES, type Square } from "../../squares.ts";
import type { Screen } from "../screen.ts";

/** The keys 1 to 4 place these. */
export const KINDS: readonly Piece[] = SIDES.flatMap((side) => [false, true].map((king) => ({ side, king })));

interface Owner {
  readonly pieces: Map<Square, Piece>;
  /** What a tap puts down. Undefined takes away. */
  tool(): Piece | undefined;
  changed(): void;
  /** A light square was tried. */
  refused(): void;
}

export function createEditorBoard(screen: Screen, owner: Owner): { readonly grid: Grid; draw(flawed?: Square): void } {
  const { pieces } = owner;
  const grid = new Grid();
  const pieceOn = ({ square }: Cell) => (square ? pieces.get(square) : undefined);
  const describe = (cell: Cell) => screen.narrator.sight({ ...cell, piece: pieceOn(cell), state: undefined });
  let lifted: Cell | undefined;

  function put(cell: Cell, piece: Piece | undefined, from?: Cell): void {
    if (!cell.square) {
      owner.refused();
      return;
    }
    pieces.delete(from?.square ?? cell.square);
    if (piece) pieces.set(cell.square, piece);
    screen.speak(describe(cell));
    owner.changed();
  }

  watchPointer(grid, {
    tap: (cell) => put(cell, kindOf(pieceOn(cell)) === kindOf(owner.tool()) ? undefined : owner.tool()),
    lift(cell) {
      lifted = cell;
      return !!pieceOn(cell);
    },
    drop: (cell) => lifted && put(cell, pieceOn(lifted), lifted),
  });

  watchKeyboard(grid, () => {});
  grid.element.addEventListener("keydown", (event) => {
    const cell = grid.holding(event.target);
    const piece = KINDS[Number(event.key) - 1];
    if (!cell || hasModifier(event) || !(piece || ["Delete", "Backspace"].includes(event.key))) return;
    event.preventDefault();
    put(cell, piece);
  });

  function draw(flawed?: Square): void {
    if (grid.bottom !== screen.bottom) grid.turn();
    for (const cell of grid.cells) {
      const kind = kindOf(pieceOn(cell));
      setAttributes(cell.piece, { "data-kind": kind });
      setAttributes(cell.button, {
        "data-piece": kind,
        "data-movable": !!kind,
        "data-urged": !!flawed && cell.square === flawed,
        "data-caption": cell.square && caption(screen, cell.square),
        "aria-label": describe(cell),
      });
    }
  }

  return { grid, draw };
}

const caption = ({ settings, narrator }: Screen, square: Square) =>
  ["names", "numbers"].includes(settings.captions) && narrator.square(square);
