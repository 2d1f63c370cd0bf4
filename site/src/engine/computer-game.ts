// The protocol of a game against the computer.

import { againstComputer, type Game, withMoves } from "../game/game.ts";
import { replay } from "../game/replay.ts";
import { lineOf, movesOf } from "../game/tree.ts";
import { opponent, startsWith } from "../squares.ts";
import { awaitsServer, isConfirmed, type SavedGame } from "../storage/saved-game.ts";
import { gameRoute, type Protocol, type Request, resultOf, type ServerGame } from "./protocol.ts";

export const awaitsComputer = (game: Game): boolean => !game.result && !!game.players[replay(game).position.turn].level;

function nextRequest(saved: SavedGame, touched: boolean): Request | null {
  const { game, remote, wish } = saved;
  const solo = againstComputer(game);
  if (!solo || isConfirmed(saved)) return null;
  const moves = movesOf(game.moves);
  const practice = game.practice || undefined;
  const bringsReply = awaitsComputer(game);

  /** A request that builds on the first `plies` moves. */
  const request = (route: string, body: object, plies: number): Request => ({
    route,
    body: { ...body, practice },
    bringsReply,
    appliesTo: (now) =>
      now.remote?.id === remote?.id && !now.remote?.over && startsWith(movesOf(now.game.moves), moves.slice(0, plies)),
  });

  if (!remote) {
    // The player's last move goes in a request of its own: a game made with moves is practice.
    const unsent = replay(game).plies.at(-1)?.side === solo.player;
    if (!(touched || unsent || game.result || wish || bringsReply)) return null;
    const earlier = unsent ? moves.slice(0, -1) : moves;
    const { level, strength, player } = solo;
    return request(
      "/games",
      {
        ...(level === "auto" ? { strength } : { level }),
        player,
        fen: game.fen,
        moves: earlier.length > 0 ? earlier : undefined,
      },
      earlier.length,
    );
  }

  const { id, key, plies: ply } = remote;
  const [route, move] = [gameRoute(id), moves[ply]];
  if (move) return request(`${route}/moves`, { key, ply, move }, ply);
  if (wish === "draw") return { ...request(`${route}/draw`, { key, ply }, ply), fulfils: wish };
  return game.result && request(`${route}/resign`, { key }, ply);
}

function reconcile(saved: SavedGame, server: ServerGame, overruled: boolean): SavedGame {
  const { id, key = saved.remote?.key ?? "", moves, result } = server;
  const isAhead = !overruled && !result && startsWith(movesOf(saved.game.moves), moves);
  const played = isAhead ? saved.game : withMoves(saved.game, lineOf(moves));
  // To the server, a game that the device has played in began from moves, which makes it practice.
  const practice = played.practice || (server.practice && !saved.device);
  const answered = {
    ...saved,
    game: { ...played, result: resultOf(server) ?? played.result, practice },
    remote: { id, key, plies: moves.length, over: result !== null },
  };
  return saved.wish === "resign" || saved.game.result?.reason === "resigned" ? resigned(answered) : answered;
}

/**
 * The game after the player resigns. The server stores a move and its reply as one, so a reply
 * that is due comes first, and the board never changes after the result is shown.
 */
export function resigned(saved: SavedGame): SavedGame {
  const { game } = saved;
  const player = againstComputer(game)?.player;
  if (!player || game.result) return { ...saved, wish: null };
  if (awaitsComputer(game)) return { ...saved, wish: "resign" };
  return { ...saved, wish: null, game: { ...game, result: { winner: opponent(player), reason: "resigned" } } };
}

/** The same moves as a practice game that the server has yet to hear of. */
export const branchedOff = (saved: SavedGame): SavedGame => ({
  ...saved,
  game: { ...saved.game, practice: true },
  remote: null,
  device: undefined,
});

export const computerGame: Protocol = {
  nextRequest,
  reconcile,
  // In a game that is over the player has nothing left to decide, so it ends as practice.
  recover: (saved) => (awaitsServer(saved) ? branchedOff(saved) : undefined),
};
