import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { newGame } from "../src/game/game.ts";
import { lineOf } from "../src/game/tree.ts";
import { MAX_GAMES } from "../src/storage/library.ts";
import { openLibrary } from "../src/storage/open.ts";
import { attemptAt, lessonsDone, puzzleLevel } from "../src/storage/progress.ts";
import { curveOf, resultsAt } from "../src/storage/results.ts";
import { loadSettings, saveSettings } from "../src/storage/settings.ts";
import { MemoryStorage } from "./support/storage.ts";

const sample = (format) => JSON.parse(readFileSync(new URL(`../testdata/storage-${format}.json`, import.meta.url)));
const HOME = "[null,null,null,null,null]";
const CLUB = '["klubb","computer",2,"white","B:W21,22,23,K30:B9,11"]';

const saved = (id, fields) => ({
  game: { ...newGame({ mode: "two", fen: null }), id, ...fields },
  address: id,
  flipped: false,
  remote: null,
  wish: null,
});

const ids = (games) => games.map(({ game }) => game.id);

/** The sample of format 1, with the game at the club's address changed. */
function formatOneWith(changes) {
  const values = sample(1);
  Object.assign(values[`dam:game:${CLUB}:computer`].game, changes);
  return new MemoryStorage(values);
}

test("format 2 is read whole, and written back the same", async () => {
  const storage = new MemoryStorage(sample(2));
  const library = await openLibrary(storage);
  expect(ids(library.played())).toEqual([
    "retry",
    "won",
    "series",
    "file",
    "server:NtoDV-jaLyGJnhgY3-iGqg",
    "problem",
    "offline",
    "analysis",
  ]);
  expect(library.shownAt(HOME).game.id).toBe("retry");
  expect({ ...loadSettings(library.store), version: 1 }).toEqual(sample(2)["dam2:settings:"]);
  expect(resultsAt(library.store, 2)).toEqual({ wins: 3, draws: 2, losses: 1, best: 170 });
  expect([resultsAt(library.store, "auto").best, curveOf(library.store)]).toEqual([130, [1, 1.5, 1.1]]);
  expect(attemptAt(library.store, "2026-12-25")).toEqual({ onTime: true, wrong: 1, helps: 2, state: "solved" });
  expect([puzzleLevel(library.store), lessonsDone(library.store)]).toEqual([3.5, ["move", "capture"]]);

  for (const id of ids(library.all())) {
    const game = library.get(id);
    library.remove(id);
    library.put(game);
    expect(JSON.parse(storage[`dam2:game:${id}`])).toEqual(sample(2)[`dam2:game:${id}`]);
  }
});

test("format 1 opens whole, and stays as it was for a page of that release", async () => {
  const storage = new MemoryStorage(sample(1));
  const library = await openLibrary(storage);
  expect({ ...loadSettings(library.store), version: 1 }).toMatchObject(sample(1)["dam:settings"]);
  expect(resultsAt(library.store, 2)).toEqual({ wins: 3, draws: 2, losses: 1, best: 170 });
  expect(library.store.read("results").counted).toEqual(sample(1)["dam:records"].counted);
  expect(library.played()).toMatchObject([
    {
      game: { mode: "two", moves: lineOf(["11-15"]), result: { reason: "agreed" }, tally: { white: 2, black: 1 } },
      address: HOME,
      flipped: true,
    },
    {
      game: { players: { black: { level: 2 } }, fen: "B:W21,22,23,K30:B9,11", practice: true, playedAt: 1798178300000 },
      remote: { id: "Zk3mPqkYQ0tJm0r2n4Zg1w", key: "c2FtcGxlLWtleS0xMjM0NQ", plies: 2, over: false },
    },
    { game: { mode: "imported", players: { white: { name: "Klubb A" }, black: { name: "Klubb B" } } } },
  ]);
  expect(library.shownAt(CLUB).game.moves).toEqual(lineOf(["11-16", "21-17", "16-20"]));
  expect({ ...storage }).toMatchObject({ ...new MemoryStorage(sample(1)) });
});

test("format 1 is moved in once, so neither a deleted game nor an old setting comes back", async () => {
  const storage = new MemoryStorage(sample(1));
  const first = await openLibrary(storage);
  first.remove(first.shownAt(HOME).game.id);
  saveSettings(first.store, { lang: "nb" });
  const second = await openLibrary(storage);
  expect(second.played()).toHaveLength(2);
  expect(loadSettings(second.store).lang).toBe("nb");
});

test("a migration that a full storage cut short shows everything, and is finished later", async () => {
  const storage = new MemoryStorage(sample(1));
  storage.leaveRoom(1300);
  const cramped = await openLibrary(storage);
  expect(ids(cramped.played()).map((id) => cramped.isSaved(id))).toEqual([true, false, false]);
  storage.leaveRoom(Infinity);
  await openLibrary(storage);
  expect((await openLibrary(storage)).played()).toEqual(cramped.played());
});

test("what a tab of format 1 plays after the migration comes in too, and replaces nothing played here", async () => {
  const storage = new MemoryStorage(sample(1));
  await openLibrary(storage);
  const key = `dam:game:${CLUB}:computer`;
  function playInOldTab(changes) {
    const old = JSON.parse(storage[key]);
    storage[key] = JSON.stringify({ ...old, savedAt: old.savedAt + 1e6, game: { ...old.game, ...changes } });
    return openLibrary(storage);
  }

  const wentOn = await playInOldTab({ moves: ["11-16", "21-17", "16-20", "17-13"] });
  expect([wentOn.played().length, wentOn.shownAt(CLUB).game.moves.length]).toEqual([3, 4]);

  const ending = { winner: "black", reason: "resigned" };
  const remote = { id: "another", key: "key", plies: 2, over: true };
  const beganAnew = await playInOldTab({ moves: ["9-13", "21-17"], practice: false, ending, remote });
  expect([beganAnew.played().length, beganAnew.shownAt(CLUB).game.result]).toEqual([4, ending]);
  expect(resultsAt((await openLibrary(storage)).store, 2)).toMatchObject({ wins: 3, losses: 2 });
});

test("results that were counted before a late migration are added to", async () => {
  const counted = { version: 1, levels: { 2: { wins: 1, best: 200 } } };
  const library = await openLibrary(new MemoryStorage({ ...sample(1), "dam2:results:": counted }));
  expect(resultsAt(library.store, 2)).toEqual({ wins: 4, draws: 2, losses: 1, best: 200 });
});

test("a resignation of format 1 that the reply was still to precede is carried out", async () => {
  const library = await openLibrary(formatOneWith({ ending: { winner: "black", reason: "resigned" } }));
  expect(library.shownAt(CLUB)).toMatchObject({ wish: "resign", game: { result: null } });
});

test("a problem that format 1 gave an ending is a position again", async () => {
  const problem = { moves: [], remote: null, ending: { winner: "white", reason: "resigned" }, source: {} };
  const library = await openLibrary(formatOneWith(problem));
  expect(library.shownAt(CLUB).game).toMatchObject({ mode: "imported", result: null, source: { goal: "white" } });
});

test("a series of format 1 is kept also when its next game has no move yet", async () => {
  const values = sample(1);
  Object.assign(values[`dam:game:${HOME}:two`].game, { moves: [], ending: null });
  const library = await openLibrary(new MemoryStorage(values));
  expect(library.played()[0].game.tally).toEqual({ white: 2, black: 1, draws: 0 });
});

test("one unreadable game of format 1 costs no other", async () => {
  expect((await openLibrary(formatOneWith({ moves: ["1-32"] }))).played()).toHaveLength(2);
});

test("past the limit, unplayed games go first, then the oldest finished, and those that go on last", async () => {
  const library = await openLibrary(new MemoryStorage());
  const result = { winner: null, reason: "agreed" };
  library.put(saved("goes on", { playedAt: 1 }));
  for (let i = 2; i < MAX_GAMES; i++) library.put(saved(`finished ${i}`, { playedAt: i, result }));
  library.put(saved("unplayed", {}));
  library.bookmark(library.get("unplayed"));
  const before = ids(library.all());
  const dropped = () => before.filter((id) => !library.has(id));

  library.put(saved("new", { playedAt: MAX_GAMES }));
  expect(dropped()).toEqual(["unplayed"]);
  expect(library.store.names("address")).toEqual([]);
  library.put(saved("newer", { playedAt: MAX_GAMES }));
  expect(dropped()).toEqual(["unplayed", "finished 2"]);
  expect(library.played().length).toBeGreaterThanOrEqual(500);
});

test("a full storage costs no saved game, and a refused one is saved when there is room", async () => {
  const storage = new MemoryStorage();
  const library = await openLibrary(storage);
  for (const id of ["a", "b"]) library.put(saved(id, { playedAt: 1 }));
  storage.leaveRoom(0);
  library.put(saved("c", { playedAt: 2 }));
  expect(["a", "b", "c"].map((id) => [library.has(id), library.isSaved(id)])).toEqual([
    [true, true],
    [true, true],
    [true, false],
  ]);
  library.remove("a");
  expect(ids((await openLibrary(storage)).played())).toEqual(["c", "b"]);
});

test("rubbish reads as nothing, and what a newer release wrote is left alone", async () => {
  const newer = { version: 2, lang: "se" };
  const storage = new MemoryStorage({ "dam2:settings:": newer, "dam2:game:a": { version: 1, game: 7 } });
  storage["dam2:game:b"] = "{not json";
  storage["dam2:game:c"] = JSON.stringify({ version: 1, game: { mode: "two", moves: ["1-32", null] } });
  storage["dam2:game:d"] = JSON.stringify({ version: 1, game: { mode: "analysis" }, line: ["1-32"] });
  const library = await openLibrary(storage);
  expect(["a", "b", "c", "d"].map((id) => library.get(id))).toEqual(Array(4).fill(undefined));
  saveSettings(library.store, { lang: "en" });
  expect(loadSettings(library.store).lang).toBe("en");
  expect(JSON.parse(storage["dam2:settings:"])).toEqual(newer);
});
