import { position } from "../../e2e/support/positions.ts";
import { newGame } from "../src/game/game.ts";
import { gameFrom } from "../src/pdn/read.ts";
import { expect, SETUP, Tab, test } from "./support/tab.ts";

const LAST_CAPTURE = position("c3", "d4");
const FILE = {
  tags: { Black: "Kari", White: "Ola", Result: "0-1" },
  result: "black",
  fen: null,
  moves: ["11-15", "22-18"],
};

test("a new game replaces none that was played, and leaves none behind that was not", async ({ tab }) => {
  await tab.begin({ mode: "two" });
  tab.play("11-15");
  const played = tab.session.game;
  for (let i = 0; i < 3; i++) await tab.begin({ mode: "two" });
  expect(tab.library.all()).toHaveLength(2);
  expect(tab.library.played()).toMatchObject([{ game: played }]);
});

test("an address opens the game that it last showed", async ({ tab, network, storage }) => {
  await tab.begin({ mode: "two" });
  tab.play("11-15");
  expect((await Tab.open(network, storage, "elsewhere")).session.started).toBe(false);
  const reloaded = await Tab.open(network, storage);
  expect(reloaded.moves).toEqual(["11-15"]);
  expect(reloaded.events).toMatchObject([{ type: "start", resumed: true, mode: "two" }]);
});

test("a series is resumed after other games", async ({ tab }) => {
  await tab.begin({ mode: "two", fen: LAST_CAPTURE });
  for (let i = 0; i < 3; i++) {
    tab.play("11x18");
    await tab.run("rematch");
  }
  await tab.begin();
  await tab.session.open(gameFrom(FILE));
  const series = tab.library.played().find(({ game }) => game.tally.white === 2);
  await tab.session.open(series.game);
  await tab.run("rematch");
  expect(tab.session.game.tally).toEqual({ white: 3, black: 0, draws: 0 });
});

test("the signals end with the shown position, and with the game", async ({ tab }) => {
  const { session } = tab;
  async function ends(change) {
    const signals = [session.signal, session.gameSignal];
    await change();
    return signals.map(({ aborted }) => aborted);
  }
  await tab.begin({ mode: "two" });
  expect(await ends(() => tab.play("11-15", "22-18"))).toEqual([true, false]);
  expect(await ends(() => session.flip())).toEqual([false, false]);
  expect(await ends(() => session.browse(1))).toEqual([true, false]);
  expect(await ends(() => session.follow())).toEqual([false, false]);
  expect(session.shownPly).toBe(1);
  expect(await ends(() => tab.run("undo"))).toEqual([true, true]);
  expect(await ends(() => tab.run("resign"))).toEqual([true, false]);
  expect(await ends(() => tab.run("rematch"))).toEqual([true, true]);
  expect(await ends(() => tab.begin({ mode: "two" }))).toEqual([true, true]);
});

test("an imported game offers no undo, and two players go on in a copy of it", async ({ tab }) => {
  const game = gameFrom({ ...FILE, result: null });
  await tab.session.open(game);
  expect(tab.session.mode.actions()).toEqual(["review", "analysis", "playOn"]);
  tab.play("15x22");
  expect(tab.session.mode.actions()).toContain("undo");
  expect(tab.library.get(game.id).game).toMatchObject(game);
  expect(tab.library.played()).toHaveLength(2);
  expect(tab.events).toMatchObject([
    { type: "start", mode: "two", resumed: false },
    { type: "move", mode: "two", ply: 3 },
  ]);
});

test("a file's result is not explained, and a problem's is no ending", async ({ tab }) => {
  await tab.session.open(gameFrom(FILE));
  expect(tab.status).toEqual({ headline: "Svart vant", detail: "Resultatet står i filen." });
  await tab.session.open(gameFrom({ ...FILE, fen: position("c3", "h8"), moves: [] }));
  expect(tab.status).toEqual({ headline: "Hvits tur", detail: "" });
  expect(tab.session.mode.actions()).toEqual(["hint", "analysis", "playOn"]);
  expect(tab.heard("end")).toEqual([]);
});

test("a second tab follows the moves and the next game, and tells of neither", async ({ tab, network, storage }) => {
  await tab.begin({ mode: "two" });
  const other = await Tab.open(network, storage);
  tab.play("11-15");
  await tab.begin({ mode: "two" });
  tab.play("9-14");
  other.session.follow();
  expect(other.moves).toEqual(["9-14"]);
  expect(other.events).toMatchObject([{ type: "start" }]);
  expect(tab.library.played()).toHaveLength(2);
});

test("a tab keeps its game when another looks at an older one, and reloads into its own", async ({
  tab,
  network,
  storage,
}) => {
  await tab.begin({ mode: "two" });
  tab.play("9-14");
  const older = { ...tab.session.saved, game: { ...tab.session.game, id: "older", startedAt: 1 } };
  tab.library.put(older);
  await (await Tab.open(network, storage)).session.open(older.game);
  tab.session.follow();
  tab.play("22-18");
  expect(tab.library.get("older").game.moves).toHaveLength(1);
  expect((await Tab.open(network, storage)).moves).toEqual(["9-14", "22-18"]);
});

test("a game that is ended anew after an undo is kept beside the first", async ({ tab }) => {
  await tab.begin({ mode: "two" });
  tab.play("11-15");
  for (const command of ["resign", "undo", "draw", "rematch"]) await tab.run(command);
  expect(
    tab.library
      .played()
      .map(({ game }) => game.result.reason)
      .sort(),
  ).toEqual(["agreed", "resigned"]);
});

test("deleting the open game leaves none open", async ({ tab }) => {
  await tab.begin({ mode: "two" });
  tab.play("11-15");
  tab.session.remove(tab.session.game.id, newGame(SETUP));
  expect([tab.session.started, tab.session.choices, tab.library.all()]).toEqual([false, [], []]);
});

test("a game that the browser does not save is promised nothing", async ({ tab, network, storage }) => {
  storage.leaveRoom(0);
  await tab.begin();
  tab.play("11-15");
  await network.step("refused");
  expect(tab.status).toEqual({ headline: "Får ikke kontakt", detail: "Vi prøver igjen. La siden stå åpen." });
});
