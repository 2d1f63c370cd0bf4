import { expect, test } from "@playwright/test";
import { position } from "../../e2e/support/positions.ts";
import { againstComputer, newGame, rematchOf, takenBack, tallyAfter, withMove } from "../src/game/game.ts";
import { moveNumber, replay } from "../src/game/replay.ts";
import { lineOf, movesOf } from "../src/game/tree.ts";

const TWO = { mode: "two", level: 3, player: "white", fen: null };
const LAST_CAPTURE = position("c3", "d4");

test("the computer takes the side that the player leaves, and a game from a position is practice", () => {
  const game = newGame({ ...TWO, mode: "computer", player: "black" });
  expect(game).toMatchObject({ players: { white: { level: 3 }, black: {} }, practice: false, playedAt: null });
  expect(againstComputer(game)).toEqual({ level: 3, strength: 3, player: "black" });
  expect(againstComputer(newGame(TWO))).toBeUndefined();
  expect(newGame({ ...TWO, mode: "computer", fen: LAST_CAPTURE }).practice).toBe(true);
});

test("a move that ends the game gives it its result, and an illegal one is refused", () => {
  const game = withMove(newGame({ ...TWO, fen: LAST_CAPTURE }), "11x18");
  expect(game).toMatchObject({ result: { winner: "white", reason: "no-pieces" }, playedAt: expect.any(Number) });
  expect(() => withMove(newGame(TWO), "11-19")).toThrow("illegal move");
});

test("a game that goes on is taken back in place, and a finished one in a copy", () => {
  const open = withMove(withMove(newGame(TWO), "11-15"), "22-18");
  expect(takenBack(open, 1)).toMatchObject({ id: open.id, moves: lineOf(["11-15"]) });
  const finished = withMove(newGame({ ...TWO, fen: LAST_CAPTURE }), "11x18");
  expect(takenBack(finished, 0)).toMatchObject({ result: null, moves: [] });
  expect(takenBack(finished, 0).id).not.toBe(finished.id);
});

test("a move is added to the main line, and the comments and variations before it stay", () => {
  const first = { move: "11-15", comment: "usual", variations: [lineOf(["9-14", "22-18"])] };
  const { moves } = withMove({ ...newGame(TWO), moves: [first] }, "23-19");
  expect(moves[0]).toEqual(first);
  expect(movesOf(moves)).toEqual(["11-15", "23-19"]);
});

test("a rematch carries the tally on, but a game that ended before its first move does not count", () => {
  const rematch = rematchOf(withMove(newGame({ ...TWO, fen: LAST_CAPTURE }), "11x18"));
  expect(rematch).toMatchObject({ fen: LAST_CAPTURE, result: null, tally: { white: 1, black: 0, draws: 0 } });
  expect(tallyAfter({ ...rematch, result: { winner: "black", reason: "resigned" } })).toEqual(rematch.tally);
});

test("a replay shares its unchanged positions with an earlier one", () => {
  const earlier = replay({ fen: null, moves: lineOf(["11-15", "22-18"]) });
  const later = replay({ fen: null, moves: lineOf(["11-15", "23-19"]) }, earlier);
  expect(later.plies[0]).toBe(earlier.plies[0]);
  expect(later.position).not.toEqual(earlier.position);
});

test("when Black begins, White's first move has number 2", () => {
  const replayed = replay({ fen: "W:W27,32:B1,2", moves: [] });
  expect([1, 2, 3].map((ply) => moveNumber(replayed, ply))).toEqual([1, 2, 2]);
});
