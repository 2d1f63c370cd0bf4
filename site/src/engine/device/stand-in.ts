// The device takes a game against the computer on where the server cannot.

import { config } from "../../config.ts";
import { againstComputer, type Game, withMoves } from "../../game/game.ts";
import { movesOf } from "../../game/tree.ts";
import { isConfirmed, type SavedGame } from "../../storage/saved-game.ts";
import { awaitsComputer, resigned } from "../computer-game.ts";
import type { Trouble } from "../sync.ts";
import { device } from "./device.ts";
import type { Question } from "./messages.ts";
import { DeviceError } from "./thread.ts";

export interface GameInPlay {
  /** Undefined once nobody waits for it. */
  current(): SavedGame | undefined;
  store(saved: SavedGame): void;
}

const routeOf = ({ fen, moves }: Game) => ({ fen, moves: movesOf(moves) });

/** Does all that the game waits for. Returns the trouble that is left, which is the server's if the device cannot help. */
export async function standIn(game: GameInPlay, trouble: Trouble): Promise<Trouble | undefined> {
  // Beside a server, a download that hangs must not hold up the next try.
  if (config.api && !(await device.isAtHand())) return trouble;
  try {
    await device.prepare();
    for (let question = questionOf(game.current()); question; question = questionOf(game.current())) {
      const answer = await device.ask<{ move: string } | boolean>(question);
      const saved = game.current();
      // Another tab may have played meanwhile.
      if (saved && JSON.stringify(questionOf(saved)) === JSON.stringify(question)) game.store(answered(saved, answer));
    }
  } catch (error) {
    if (!(error instanceof DeviceError)) throw error;
    return config.api || error.reason === "network" ? trouble : "no-engine";
  }
  const saved = game.current();
  if (saved?.game.result && !isConfirmed(saved)) game.store(takenOver(saved));
  return undefined;
}

function questionOf(saved: SavedGame | undefined): Question | undefined {
  if (!saved || saved.game.result) return undefined;
  const { game, wish } = saved;
  const strength = againstComputer(game)?.strength;
  if (awaitsComputer(game)) return { kind: "move", ...routeOf(game), strength, seed: game.startedAt };
  return wish === "draw" ? { kind: "draw", ...routeOf(game) } : undefined;
}

function answered(saved: SavedGame, answer: { move: string } | boolean): SavedGame {
  const { game, wish } = saved;
  if (answer === false) return { ...saved, wish: null };
  if (answer === true)
    return takenOver({ ...saved, wish: null, game: { ...game, result: { winner: null, reason: "agreed" } } });
  const replied = { ...saved, game: withMoves(game, [...game.moves, { move: answer.move }]) };
  return takenOver(wish === "resign" ? resigned(replied) : replied);
}

/**
 * The server's copy is left behind, since it may hold another reply. When the network is back, the game
 * goes on there as a new one. A partner cannot check a result that no server has, so an embed's is practice.
 */
const takenOver = (saved: SavedGame): SavedGame => ({
  ...saved,
  game: { ...saved.game, practice: saved.game.practice || config.embedded },
  remote: null,
  device: saved.game.result ? "ended" : "played",
});
