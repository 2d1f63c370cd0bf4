// Two people at one screen. The page is the judge, and the game makes no request.

import { endedOffBoard, type Game, rematchOf, takenBack, withMove } from "../game/game.ts";
import type { Outcome } from "../rules/index.ts";
import type { Mode } from "../session/mode.ts";
import type { Session } from "../session/session.ts";
import { resultStatus, turnStatus } from "../session/status.ts";
import { tallyNote } from "../session/tally-note.ts";
import { opponent } from "../squares.ts";

export function create(session: Session): Mode {
  const turn = () => session.replay.position.turn;
  /** How many moves an undo leaves. It takes back a resignation or an agreed draw alone. */
  const undonePly = () => session.game.moves.length - (endedOffBoard(session.game) ? 0 : 1);

  function advance(game: Game): void {
    session.commit({ game });
    session.announceEnd(session.saved);
  }

  function end(result: Outcome): void {
    const { game } = session;
    if (!game.result) advance({ ...game, result, playedAt: game.moves.length > 0 ? Date.now() : game.playedAt });
  }

  return {
    isFaceToFace: true,
    mayMove: () => true,
    play: (move) => advance(withMove(session.game, move)),
    opponent: () => ({ mode: "two" }),

    actions() {
      const { result, moves } = session.game;
      if (!result) return ["undo", "hint", "resign", "draw"];
      return moves.length > 0 ? ["undo", "review", "rematch"] : ["undo", "rematch"];
    },

    commands: {
      undo: {
        isReady: () => undonePly() >= 0,
        run: () => session.commit({ game: takenBack(session.game, undonePly()) }),
      },
      resign: {
        question: {
          text: (words) => words.questions.sideResigns(words.sides[turn()]),
          yes: (words) => words.questions.resignYes,
        },
        run: () => end({ winner: opponent(turn()), reason: "resigned" }),
      },
      draw: {
        question: { text: (words) => words.questions.draw, yes: (words) => words.questions.drawYes },
        run: () => end({ winner: null, reason: "agreed" }),
      },
      rematch: { run: () => session.open(rematchOf(session.game), { flipped: session.saved.flipped }) },
    },

    status(words) {
      const { result } = session.game;
      return result ? resultStatus(session, result, words) : turnStatus(session, words);
    },

    name: (side, words) => words.sides[side],
    note: (side, words) => tallyNote(session.game, side, words),
  };
}
