// «Analysebrett»: the player moves for both sides, anywhere in a tree of variations. Nothing ends or counts.

import { newAnalysis } from "../game/analysis.ts";
import { type ReadMoves, readMoves } from "../game/move-text.ts";
import { moveNumber, startOf } from "../game/replay.ts";
import { lineOf } from "../game/tree.ts";
import { saveAnalysis, shownOutcome, tryMove } from "../session/exploring.ts";
import type { Action, Mode } from "../session/mode.ts";
import type { Session } from "../session/session.ts";
import { resultStatus, turnStatus } from "../session/status.ts";
import { analysisWords } from "../text/analysis.ts";

export function create(session: Session): Mode {
  /** The game that was last made from an address, and what was wrong with its moves. */
  let linked: { readonly id: string; readonly fault: ReadMoves["fault"] } | undefined;
  const linkFault = () => (linked?.id === session.game.id && !session.game.playedAt ? linked.fault : undefined);

  let hasToldOfFault = false;
  session.watch(() => {
    if (hasToldOfFault || !linkFault()) return;
    hasToldOfFault = true;
    session.emit({ type: "error", code: "bad-moves" });
  });

  return {
    isBranching: true,
    usesPartWords: true,
    mayMove: () => true,
    play: (move) => tryMove(session, move),
    opponent: () => ({}),
    commands: {},

    async make(_, { fen = null, moves: text = "", player = "white" } = {}) {
      const { moves, fault } = readMoves(startOf(fen), text);
      const game = newAnalysis(fen, lineOf(moves));
      linked = { id: game.id, fault };
      saveAnalysis(session, game, player);
      return game;
    },

    actions() {
      const { retryOf } = session.game;
      const back: Action[] = retryOf && session.library.has(retryOf.id) ? ["backToGame"] : [];
      return [...back, "editPosition", "playOn"];
    },

    status(words) {
      const { replay, game } = session;
      const ending = shownOutcome(session);
      const { headline, detail } = ending ? resultStatus(session, ending, words) : turnStatus(session, words);
      const fault = linkFault();
      const faultyMove = moveNumber(replay, game.moves.length + 1);
      return { headline, detail: fault ? analysisWords(words).linkFaults[fault](faultyMove) : detail };
    },

    name: (side, words) => words.sides[side],
    note: (side) => session.game.players[side].name ?? "",
  };
}
