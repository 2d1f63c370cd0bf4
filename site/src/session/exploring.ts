// Moving about in the open game's tree, and changing it.

import { withTree } from "../game/analysis.ts";
import type { Game } from "../game/game.ts";
import { drawingPly } from "../game/practice.ts";
import { type Line, lineOf } from "../game/tree.ts";
import {
  hasPlace,
  lineThrough,
  type Notes,
  type Place,
  promoted,
  withNotes,
  withoutPlace,
  withPlace,
} from "../game/variations.ts";
import { type Outcome, outcome } from "../rules/index.ts";
import type { Side } from "../squares.ts";
import type { Session } from "./session.ts";

export const shownPlace = ({ replay, shownPly }: Session): Place =>
  replay.plies.slice(0, shownPly).map(({ text }) => text);

/** How the chosen line ends at the shown position, if it does. A line that goes past the 40-move draw is open again. */
export function shownOutcome({ shownPosition, shownPly, replay }: Session): Outcome | null {
  const ending = outcome(shownPosition);
  return ending?.winner || shownPly === drawingPly(replay) ? ending : null;
}

/** Shows a place, and chooses the line through it. */
export function goTo(session: Session, place: Place, game: Game = session.game): void {
  session.explore({ game, line: lineOf(lineThrough(game.moves, place)) }, place.length);
}

function changeTree(session: Session, tree: Line, place = shownPlace(session)): void {
  goTo(session, place, withTree(session.game, tree));
}

/** Makes a move in the shown position. One that the tree has is only followed. */
export function tryMove(session: Session, move: string): void {
  const { moves } = session.game;
  const side = session.shownPosition.turn;
  const place = [...shownPlace(session), move];
  if (hasPlace(moves, place)) goTo(session, place);
  else changeTree(session, withPlace(moves, place), place);
  session.emit({ type: "move", move, side, ply: place.length });
}

export function deleteShown(session: Session): void {
  const place = shownPlace(session);
  changeTree(session, withoutPlace(session.game.moves, place), place.slice(0, -1));
}

export function promoteShown(session: Session, times: number): void {
  changeTree(session, promoted(session.game.moves, shownPlace(session), times));
}

/** At the start, the comment is the game's own. */
export function annotateShown(session: Session, notes: Notes): void {
  const { game, shownPly } = session;
  const noted = withTree(game, withNotes(game.moves, shownPlace(session), notes));
  session.explore({ game: shownPly > 0 ? noted : { ...noted, comment: notes.comment } }, shownPly);
}

/** Saves an analysis, so that it opens with this side at the bottom and the line through this place chosen. */
export function saveAnalysis({ library }: Session, game: Game, bottom: Side, place: Place = []): void {
  const line = lineOf(lineThrough(game.moves, place));
  library.put({ game, address: "", flipped: bottom === "black", remote: null, wish: null, line });
}
