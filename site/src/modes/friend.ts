// Two people on two devices, and whoever watches. The server is the judge.

import { ApiError, get } from "../engine/api.ts";
import { friendGame, joining, localId, rematchAfter } from "../engine/friend-game.ts";
import { gameRoute, isGame, type ServerGame } from "../engine/protocol.ts";
import { diagnose, isGone, Sync } from "../engine/sync.ts";
import { beat, rest } from "../engine/waits.ts";
import { watch } from "../engine/watch.ts";
import { ownSides, withMove } from "../game/game.ts";
import type { Action, Command, Mode } from "../session/mode.ts";
import type { Session } from "../session/session.ts";
import { tallyNote } from "../session/tally-note.ts";
import { Troubles } from "../session/troubles.ts";
import type { SavedGame, Wish } from "../storage/saved-game.ts";
import { friendStatus, offerOf } from "./friend-status.ts";

export function create(session: Session): Mode {
  const troubles = new Troubles(session);
  const sync = new Sync(friendGame, {
    beat,
    rest,
    find: (id) => session.find(id),
    store,
    // Between friends it is no fault that the game has gone on.
    report: (id, trouble) => troubles.report(id, trouble === "out-of-date" ? undefined : trouble),
  });
  let watched: { readonly id: string; readonly stop: AbortController; changed(): void } | undefined;

  /** The game and the ply at which the friend turned the player's offer of a draw down. */
  let declinedAt = "";

  const ownSide = () => ownSides(session.game)[0];

  function store(saved: SavedGame): void {
    const { game, remote, friend } = saved;
    const before = session.find(game.id);
    const wasOpen = game.id === session.game.id;
    const hadOffered = before && offerOf({ ...before, wish: null }, "draw") === "own";
    if (wasOpen && hadOffered && !friend?.drawOffer) declinedAt = `${game.id} ${game.moves.length}`;
    session.store(saved);
    if (wasOpen && friend?.revision !== before?.friend?.revision) watched?.changed();
    if (wasOpen && remote?.over && !before?.remote?.over) session.announceEnd(saved);
    // Both have asked for the rematch, so a player goes straight to it.
    const hadSeenIt = before?.friend?.nextGame && ownSides(before.game).length > 0;
    if (ownSides(game).length > 0 && !hadSeenIt) goToRematch(saved, wasOpen);
  }

  function goToRematch(saved: SavedGame, opensIt: boolean): void {
    const id = saved.friend?.nextGame;
    if (!id) return;
    const known = session.library.get(localId(id));
    const next = known?.remote?.key ? known : rematchAfter(saved, id);
    session.library.put(next);
    if (opensIt) void session.open(next.game);
  }

  function hear(server: ServerGame): void {
    const saved = session.find(localId(server.id));
    if (!saved) return;
    store(friendGame.reconcile(saved, server, false));
    void sync.wake(saved.game.id);
  }

  async function read(id: string): Promise<void> {
    const answer = await get(gameRoute(session.find(id)?.remote?.id ?? "")).catch((error: ApiError) => error);
    const trouble = isGame(answer) ? undefined : diagnose(answer instanceof ApiError ? answer : new ApiError());
    troubles.report(id, trouble);
    if (isGame(answer)) hear(answer);
    else if (isGone(trouble) && watched?.id === id) watched.stop.abort();
  }

  // Only the open game is watched.
  session.watch(() => {
    const { game, remote, friend } = session.saved;
    if (watched?.id === game.id) return;
    watched?.stop.abort();
    watched = undefined;
    if (!remote || !friend || friend.nextGame) return;
    const stop = new AbortController();
    watched = { id: game.id, stop, changed: watch(remote.id, { read: () => read(game.id), hear }, stop.signal) };
  });

  function advance(changes: Partial<SavedGame>): void {
    session.commit(changes);
    void sync.wake(session.game.id);
  }

  const wishFor = (wish: Wish): Command => ({ run: () => advance({ wish }), isReady: () => !session.saved.wish });

  function actions(): Action[] {
    const { game, friend } = session.saved;
    if (!friend || friend.revision < 0) return [];
    const isGoing = !isGone(troubles.current);
    if (game.result) {
      const review: Action[] = game.moves.length > 0 ? ["review"] : [];
      if (friend.nextGame) return [...review, "nextGame"];
      return ownSide() && friend.joined && isGoing ? [...review, "rematch", "privateLink"] : review;
    }
    if (!isGoing) return [];
    if (!ownSide()) return friend.joined ? [] : ["joinWithName"];
    if (!friend.joined) return ["resign", "privateLink"];
    const isAsked = offerOf(session.saved, "draw") === "theirs";
    return isAsked ? ["acceptDraw", "declineDraw", "resign", "privateLink"] : ["draw", "resign", "privateLink"];
  }

  return {
    usesPartWords: true,
    mayMove: (side) => side === ownSide() && (session.saved.friend?.revision ?? -1) >= 0 && !isGone(troubles.current),
    play: (move) => advance({ game: withMove(session.game, move) }),
    opponent: () => ({ mode: "friend" }),
    attend: async (id) => void (await Promise.all([sync.wake(id), id === session.game.id || read(id)])),
    actions,
    allowsAnalysis: () => !!session.game.result,

    commands: {
      join: { run: () => advance(joining(session.saved, "")) },
      draw: {
        ...wishFor("draw"),
        isReady: () => !session.saved.wish && !offerOf(session.saved, "draw"),
        question: { text: (words) => words.questions.offerDraw, yes: (words) => words.questions.offerDrawYes },
      },
      acceptDraw: wishFor("draw"),
      declineDraw: wishFor("decline"),
      resign: {
        run: () => session.game.result || advance({ wish: "resign" }),
        question: { text: (words) => words.questions.resign, yes: (words) => words.questions.resignYes },
      },
      rematch: { ...wishFor("rematch"), isReady: () => offerOf(session.saved, "rematch") !== "own" },
      nextGame: { run: () => goToRematch(session.saved, true) },
    },

    status: (words) =>
      friendStatus(session, troubles, declinedAt === `${session.game.id} ${session.game.moves.length}`, words),

    name(side, words) {
      if (side === ownSide()) return words.you;
      return session.game.players[side].name ?? (ownSide() ? words.friend.yourFriend : words.sides[side]);
    },
    note: (side, words) => tallyNote(session.game, side, words),
  };
}
