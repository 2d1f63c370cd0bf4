import { expect, test } from "@playwright/test";
import { position } from "../../e2e/support/positions.ts";
import { newGame, withMove } from "../src/game/game.ts";
import { countGame, resultsAt } from "../src/storage/results.ts";
import { Store } from "../src/storage/store.ts";

test("only a better win is a record, and neither practice nor a repeat is counted", () => {
  const store = new Store();
  /** Counts a win in which White's c3 takes the last piece. */
  function countWin(id, white, practice = false) {
    const game = withMove(
      newGame({ mode: "computer", level: 2, player: "white", fen: position(white, "d4") }),
      "11x18",
    );
    return [countGame(store, { ...game, practice }, id), resultsAt(store, 2).wins];
  }
  expect(countWin("first", "c3 a1")).toEqual([true, 1]);
  expect(countWin("first", "c3 a1")).toEqual([false, 1]);
  expect(countWin("worse", "c3")).toEqual([false, 2]);
  expect(countWin("practice", "c3 a1 c1 e1", true)).toEqual([false, 2]);
  expect(countWin("better", "c3 a1 c1")).toEqual([true, 3]);
  expect(resultsAt(store, 2)).toEqual({ wins: 3, draws: 0, losses: 0, best: 130 });
});

test("a game that both the server and the device confirm counts once, whichever comes first", () => {
  for (const serverIds of [
    ["id", undefined],
    [undefined, "id"],
  ]) {
    const store = new Store();
    const begun = newGame({ mode: "computer", level: 2, player: "white", fen: null });
    const game = { ...begun, result: { winner: "black", reason: "resigned" } };
    for (const serverId of serverIds) countGame(store, game, serverId);
    expect(resultsAt(store, 2).losses).toBe(1);
  }
});
