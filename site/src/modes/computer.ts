// One player against the server, which is the judge. Where there is none, the device may stand in.

import { config } from "../config.ts";
import { branchedOff, computerGame, resigned } from "../engine/computer-game.ts";
import { isGone, type StandIn, Sync, type SyncHost } from "../engine/sync.ts";
import { beat, rest } from "../engine/waits.ts";
import {
  againstComputer,
  endedOffBoard,
  levelAbove,
  newGame,
  pointsOf,
  rematchOf,
  takenBack,
  withMove,
} from "../game/game.ts";
import type { Outcome, Position } from "../rules/index.ts";
import type { Action, Mode, Status } from "../session/mode.ts";
import type { Session } from "../session/session.ts";
import { resultStatus, turnStatus } from "../session/status.ts";
import { Troubles } from "../session/troubles.ts";
import { countGame, currentStrength } from "../storage/results.ts";
import { isConfirmed, type SavedGame } from "../storage/saved-game.ts";
import { loadSettings } from "../storage/settings.ts";
import { opponentName, type Words } from "../text/words.ts";

/** The computer agrees to a draw only where its endgame tables reach. */
const TABLE_PIECES = 5;
/** Such an ending has the offer at hand, once it has gone this long without a capture. */
const STUCK_PLIES = 12;

export function create(session: Session, waits: Pick<SyncHost, "beat" | "rest"> = { beat, rest }): Mode {
  const troubles = new Troubles(session);
  const onDevice: StandIn = (current, trouble) =>
    import("../engine/device/stand-in.ts").then(
      ({ standIn }) => standIn({ current, store }, trouble),
      () => trouble,
    );
  const sync = new Sync(computerGame, {
    ...waits,
    find: (id) => session.find(id),
    store,
    report: troubles.report,
    standIn: () => (!config.api || loadSettings(session.library.store).offline ? onDevice : undefined),
  });
  /** The position in which the player last offered a draw. */
  let offeredIn: Position | undefined;

  const solo = () => againstComputer(session.game) ?? ({ level: 1, strength: 1, player: "white" } as const);
  const opponent = () => ({ mode: "computer", ...solo(), strength: currentStrength(session.library.store) }) as const;
  const lastOwnPly = () => session.replay.plies.findLastIndex(({ side }) => side === solo().player);

  /** A result counts, and is told of, when it is confirmed. */
  function store(saved: SavedGame): void {
    const { game, remote } = saved;
    const setRecord = isConfirmed(saved) && countGame(session.library.store, game, remote?.id);
    session.store({ ...saved, game: { ...game, setRecord } });
    if (isConfirmed(saved)) session.announceEnd(saved);
  }

  function advance(changes: Partial<SavedGame>): void {
    session.commit(changes);
    void sync.wake(session.game.id);
  }

  /** The server has no undo, so the game goes on there as a new one. A finished game is still sent as it ended. */
  function branchOff(game = session.game): void {
    sync.callOff(game.id);
    advance(branchedOff({ ...session.saved, game, wish: null }));
  }

  function undo(): void {
    const { game, saved } = session;
    if (saved.wish === "resign") advance({ wish: null });
    else branchOff(takenBack(game, endedOffBoard(game) ? game.moves.length : lastOwnPly()));
  }

  function resign(): void {
    const { game, saved } = session;
    // Giving up before the first move is no loss.
    const changes = lastOwnPly() < 0 ? { practice: true } : { playedAt: Date.now() };
    if (!game.result) advance(resigned({ ...saved, game: { ...game, ...changes } }));
  }

  function rematch(): Promise<void> {
    const { players } = newGame({ ...opponent(), fen: null });
    return session.open({ ...rematchOf(session.game), players }, { flipped: session.saved.flipped });
  }

  function ending(result: Outcome, words: Words): Status {
    const { game, replay } = session;
    const points = pointsOf(game, replay);
    const decided = result.winner === solo().player ? "win" : "loss";
    const mood = result.winner ? decided : "draw";
    const { headline, detail } = resultStatus(session, result, words);
    const trouble = !isConfirmed(session.saved) && troubles.lines(words);
    const sum = points?.total ? words.result.sums[mood](points) : "";
    const next =
      solo().level === "auto" && isConfirmed(session.saved) && !game.practice && words.result.next(opponent().strength);
    const steps: Record<typeof mood, Action | undefined> = {
      win: !game.practice && levelAbove(solo().level) ? "nextLevel" : undefined,
      loss: lastOwnPly() >= 0 ? "findOut" : undefined,
      draw: undefined,
    };
    return {
      headline: mood === "win" ? words.result.youWon : headline,
      detail: trouble ? trouble.join(". ") : `${detail}${game.practice ? ` ${words.result.notCounted}` : ""}`,
      sum: trouble ? "" : [sum, game.setRecord && words.result.record, next].filter(Boolean).join(" "),
      step: steps[mood],
      mood,
    };
  }

  return {
    mayMove: (side) => side === solo().player,
    play(move) {
      if (troubles.current === "out-of-date") troubles.report(session.game.id, undefined);
      advance({ game: withMove(session.game, move), wish: null });
    },
    opponent,
    attend: (id) => sync.wake(id),
    touched: () => sync.wake(session.game.id, true),

    actions() {
      const { result, moves, retryOf } = session.game;
      const back: Action[] = retryOf && session.library.has(retryOf.id) ? ["backToReview"] : [];
      if (session.saved.wish === "resign") return ["undo", "rematch"];
      const { pieces, quietPlies } = session.replay.position;
      const isStuck = pieces.size <= TABLE_PIECES && quietPlies >= STUCK_PLIES;
      if (!result)
        return ["undo", "hint", ...back, ...(isStuck ? (["draw", "resign"] as const) : (["resign", "draw"] as const))];
      return moves.length > 0 ? ["undo", ...back, "review", "rematch"] : ["undo", ...back, "rematch"];
    },

    commands: {
      undo: {
        run: undo,
        isReady: () => lastOwnPly() >= 0 || endedOffBoard(session.game) || session.saved.wish === "resign",
      },
      resign: {
        question: { text: (words) => words.questions.resign, yes: (words) => words.questions.resignYes },
        run: resign,
      },
      draw: {
        isReady: () => session.choices.length > 0,
        question: { text: (words) => words.questions.offerDraw, yes: (words) => words.questions.offerDrawYes },
        run() {
          offeredIn = session.replay.position;
          if (session.choices.length > 0) advance({ wish: "draw" });
        },
      },
      rescue: { run: () => branchOff() },
      rematch: { run: rematch },
    },

    status(words) {
      const { game, saved, choices } = session;
      if (game.result) return ending(game.result, words);
      const trouble = troubles.lines(words);
      const [headline = words.status.thinking, detail = ""] = trouble ?? [];
      if (saved.wish === "resign") return { headline: words.status.resigning, detail: trouble?.join(". ") ?? "" };
      if (isGone(troubles.current)) return { headline, detail, step: "rescue" };
      if (choices.length === 0) return { headline, detail };
      const isDeclined = offeredIn === session.replay.position && !saved.wish;
      const remark = isDeclined ? words.status.drawDeclined : turnStatus(session, words).detail;
      return { headline: words.status.yourTurn, detail: trouble?.join(". ") ?? remark };
    },

    name: (side, words) => (side === solo().player ? words.you : words.computer),

    note(side, words) {
      if (side !== solo().player) return opponentName(solo(), words);
      return session.game.practice ? words.playerBar.practice : "";
    },
  };
}
