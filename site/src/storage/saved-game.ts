// A game with what the device remembers about it, and how that is spelt in storage.

import { againstComputer, GAME_MODES, type Game, LEVELS, type Player, type Source, type Tally } from "../game/game.ts";
import type { Line } from "../game/tree.ts";
import { type Outcome, REASONS } from "../rules/index.ts";
import { SIDES, type Side } from "../squares.ts";
import { among, asCount, asList, asStrength, asText, type Fields, fieldsOf } from "./fields.ts";

/** The server's copy of a game, and how far it has come. */
export interface Remote {
  readonly id: string;
  readonly key: string;
  readonly plies: number;
  readonly over: boolean;
}

/** What the server says of a game between friends, besides its moves. */
export interface Friendship {
  /** It grows with each change, and is -1 until the game has been read. */
  readonly revision: number;
  readonly joined: boolean;
  readonly maker: Side;
  readonly drawOffer: Side | null;
  readonly rematchOffer: Side | null;
  /** The server's id of the rematch. */
  readonly nextGame: string | null;
  /** The name that the player joins under. */
  readonly name?: string;
}

const WISHES = ["resign", "draw", "decline", "rematch", "join"] as const;
export type Wish = (typeof WISHES)[number];

const DEVICE_PARTS = ["played", "ended"] as const;

export interface SavedGame {
  readonly game: Game;
  /** The address that it was last played at. */
  readonly address: string;
  readonly flipped: boolean;
  readonly remote: Remote | null;
  /** What the player has asked for, and the server has yet to answer. */
  readonly wish: Wish | null;
  readonly friend?: Friendship;
  /** On the analysis board: the chosen way through the tree, from the first move to the last. */
  readonly line?: Line;
  /** What the device's engine has done in the server's place. */
  readonly device?: (typeof DEVICE_PARTS)[number];
}

/** Whether the server, or the device in its place, has confirmed the result. */
export const isConfirmed = ({ remote, device }: SavedGame): boolean => !!remote?.over || device === "ended";

/** Whether the server has yet to hear of a result, a wish, or a move that a friend is waiting for. */
export function awaitsServer(saved: SavedGame): boolean {
  const { game, remote, wish, friend } = saved;
  if (wish) return true;
  if (friend) return game.moves.length > (remote?.plies ?? 0);
  return !!againstComputer(game) && game.result !== null && !isConfirmed(saved);
}

export const toFields = (saved: SavedGame): object => ({
  ...saved,
  game: { ...saved.game, moves: packLine(saved.game.moves) },
  line: saved.line && packLine(saved.line),
});

/** A bare move is stored as its text. */
const packLine = (line: Line): unknown[] =>
  line.map(({ move, before, mark, comment, variations }) =>
    before || mark || comment || variations
      ? { move, before, mark, comment, variations: variations?.map(packLine) }
      : move,
  );

/** Checks the shape, but not that the moves are legal. */
export function fromFields(id: string, stored: Fields): SavedGame | undefined {
  const fields = fieldsOf(stored.game);
  const mode = among(GAME_MODES, fields.mode);
  if (!mode) return undefined;
  const [players, retryOf] = [fieldsOf(fields.players), fieldsOf(fields.retryOf)];
  const game: Game = {
    id,
    mode,
    startedAt: asCount(fields.startedAt),
    playedAt: asCount(fields.playedAt) || null,
    fen: asText(fields.fen) ?? null,
    comment: asText(fields.comment),
    moves: asLine(fields.moves),
    players: { white: asPlayer(players.white), black: asPlayer(players.black) },
    result: asOutcome(fields.result),
    practice: fields.practice === true,
    advice: fields.advice ? asList(fields.advice).map(String) : undefined,
    setRecord: fields.setRecord === true,
    tally: asTally(fields.tally),
    source: fields.source ? asSource(fields.source) : undefined,
    retryOf: retryOf.id ? { id: String(retryOf.id), ply: asCount(retryOf.ply) } : undefined,
  };
  return {
    game,
    address: asText(stored.address) ?? "",
    flipped: stored.flipped === true,
    remote: asRemote(stored.remote),
    wish: among(WISHES, stored.wish) ?? null,
    friend: stored.friend ? asFriendship(fieldsOf(stored.friend)) : undefined,
    line: stored.line ? asLine(stored.line) : undefined,
    device: among(DEVICE_PARTS, stored.device),
  };
}

const asLine = (stored: unknown): Line =>
  asList(stored).map((node) => {
    if (typeof node === "string") return { move: node };
    const { move, before, mark, comment, variations } = fieldsOf(node);
    return {
      move: String(move),
      before: asText(before),
      mark: asText(mark),
      comment: asText(comment),
      variations: variations ? asList(variations).map(asLine) : undefined,
    };
  });

const asFriendship = ({ revision, joined, maker, drawOffer, rematchOffer, nextGame, name }: Fields): Friendship => ({
  revision: typeof revision === "number" ? revision : -1,
  joined: joined === true,
  maker: among(SIDES, maker) ?? "white",
  drawOffer: among(SIDES, drawOffer) ?? null,
  rematchOffer: among(SIDES, rematchOffer) ?? null,
  nextGame: asText(nextGame) ?? null,
  name: asText(name),
});

function asPlayer(stored: unknown): Player {
  const { level, strength, name, isAway } = fieldsOf(stored);
  return {
    level: among(LEVELS, level),
    strength: asStrength(strength),
    name: asText(name),
    isAway: isAway === true || undefined,
  };
}

export function asOutcome(stored: unknown): Outcome | null {
  const fields = fieldsOf(stored);
  const reason = among(REASONS, fields.reason);
  return reason ? { winner: among(SIDES, fields.winner) ?? null, reason } : null;
}

export function asTally(stored: unknown): Tally {
  const { white, black, draws } = fieldsOf(stored);
  return { white: asCount(white), black: asCount(black), draws: asCount(draws) };
}

export function asSource(stored: unknown): Source {
  const { event, date, goal } = fieldsOf(stored);
  return { event: asText(event) ?? "", date: asText(date) ?? "", goal: among([...SIDES, "draw"] as const, goal) };
}

export function asRemote(stored: unknown): Remote | null {
  const { id, key, plies, over } = fieldsOf(stored);
  if (typeof id !== "string" || typeof key !== "string") return null;
  return { id, key, plies: asCount(plies), over: over === true };
}
