// A game or a position from a file. Nothing that the player does changes it.

import { copyOf, endedOffBoard } from "../game/game.ts";
import type { Mode } from "../session/mode.ts";
import type { Session } from "../session/session.ts";
import { resultStatus, turnStatus } from "../session/status.ts";
import { create as createTwo } from "./two.ts";

export function create(session: Session): Mode {
  return {
    mayMove: () => true,

    /** Two players go on in a copy. */
    play(move) {
      session.mode = createTwo(session);
      const players = { white: {}, black: {} };
      session.commit({ game: { ...copyOf(session.game), mode: "two", players, source: undefined } });
      session.mode.play(move);
    },

    opponent: () => ({}),
    actions: () => [session.game.moves.length > 0 ? "review" : "hint", "analysis", "playOn"],
    commands: {},

    status(words) {
      const { game } = session;
      if (!game.result) return turnStatus(session, words);
      const { headline, detail } = resultStatus(session, game.result, words);
      // A file says who won, but not how.
      return { headline, detail: endedOffBoard(game) ? words.result.byFile : detail };
    },

    name: (side, words) => words.sides[side],
    note: (side) => session.game.players[side].name ?? "",
  };
}
