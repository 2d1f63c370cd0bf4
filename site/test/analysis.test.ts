import { position, randomGames } from "../../e2e/support/positions.ts";
import { addressKey, readAddress } from "../src/address.ts";
import { newAnalysis } from "../src/game/analysis.ts";
import { gameQuery, readMoves } from "../src/game/move-text.ts";
import { routeTo } from "../src/game/practice.ts";
import { startOf } from "../src/game/replay.ts";
import { lineOf } from "../src/game/tree.ts";
import { gameFrom, readFile } from "../src/pdn/read.ts";
import { formatPdn } from "../src/pdn/write.ts";
import { flawIn } from "../src/rules/flaw.ts";
import { formatMove } from "../src/rules/index.ts";
import { annotateShown, deleteShown, goTo, promoteShown } from "../src/session/exploring.ts";
import { loadWords } from "../src/text/words.ts";
import { scoreText, verdict } from "../src/ui/analysis/verdict.ts";
import { expect, Tab, test } from "./support/tab.ts";

const words = await loadWords("nb", true);
const MAIN = ["11-15", "23-19", "8-11"];

const analyse = (tab, moves, fen = null) => tab.make("analysis", undefined, { fen, moves });
const engineRoute = ({ session: { game, replay, shownPly } }) => routeTo(game, replay, shownPly).moves;

test("a variation is selected, deleted, exported and imported, and the main line is untouched", async ({
  tab,
  network,
}) => {
  const { session } = tab;
  await analyse(tab, MAIN.join());
  session.browse(1);
  tab.play("22-18", "15x22");
  annotateShown(session, { comment: "Bytte", mark: "!" });
  session.browse(1);
  tab.play("24-20");
  expect(engineRoute(tab)).toEqual(["11-15", "24-20"]);
  deleteShown(session);
  expect(engineRoute(tab)).toEqual(["11-15"]);
  goTo(session, ["11-15", "22-18"]);
  session.browse(Infinity);
  expect(engineRoute(tab)).toEqual(["11-15", "22-18", "15x22"]);
  expect(tab.moves).toEqual(MAIN);

  const pdn = formatPdn(session.game, words);
  expect(pdn).toContain("1. 11-15 23-19 (1... 22-18 2. 15x22! {Bytte}) 2. 8-11 *");
  const reading = readFile(new Blob([pdn]));
  await network.settle();
  expect(gameFrom((await reading)[0]).moves).toEqual(session.game.moves);
});

test("a link is kept once it is changed, and a reload or another tab has the chosen line", async ({
  tab,
  network,
  storage,
}) => {
  await analyse(tab, MAIN.join());
  const other = await Tab.open(network, storage);
  tab.session.browse(0);
  tab.play("11-15");
  expect(tab.library.played()).toEqual([]);
  tab.play("22-18");
  expect(tab.library.played()).toHaveLength(1);
  expect(engineRoute(await Tab.open(network, storage))).toEqual(["11-15", "22-18"]);
  other.session.follow();
  deleteShown(other.session);
  tab.session.follow();
  expect(engineRoute(tab)).toEqual(MAIN);
});

test("a line that ends says so, sends no end, and can be left", async ({ tab, network }) => {
  await analyse(tab, "", position("c3", "d4"));
  tab.play("11x18");
  expect(tab.status).toEqual({ headline: "Hvit vant", detail: "Svart har ingen brikker igjen." });
  tab.session.browse(0);
  expect(tab.session.choices).toHaveLength(1);
  deleteShown(tab.session);
  expect(tab.events.map(({ type, mode }) => `${type} ${mode}`)).toEqual(["start analysis", "move analysis"]);
  expect(network.waiting).toEqual([]);
});

test("the game's result goes into the file until its moves are no longer the main line", async ({ tab }) => {
  const game = newAnalysis(null, lineOf(MAIN));
  await tab.session.open({ ...game, source: { ...game.source, goal: "black" } });
  tab.play("22-17");
  tab.session.browse(0);
  tab.play("9-14");
  expect(formatPdn(tab.session.game, words)).toContain('[Result "0-1"]');
  promoteShown(tab.session, Infinity);
  expect(formatPdn(tab.session.game, words)).toContain('[Result "*"]');
});

for (const [moves, kept, detail] of [
  ["c3-d4, D6 C5,", ["11-15", "23-19"], ""],
  ["11-15,22-18,15x2", ["11-15", "22-18"], "Lenken har en feil i trekk 2, så partiet stopper der."],
  ["<b>", [], "Lenken har en feil i trekk 1, så partiet stopper der."],
  ["11-15,".repeat(700), [], "Lenken har for mange trekk. Be om partiet som fil."],
]) {
  test(`the address's moves ${moves.slice(0, 20)} are read as far as they go`, async ({ tab }) => {
    await analyse(tab, readAddress(new URLSearchParams({ moves })).moves);
    expect([tab.moves, tab.status.detail]).toEqual([kept, detail]);
    expect(tab.heard("error").map(({ code }) => code)).toEqual(detail ? ["bad-moves"] : []);
  });
}

test("a link gives back any whole game, and damaged ones give a legal start of it", () => {
  for (const [i, game] of randomGames(40).entries()) {
    const moves = game.moves.map((move) => formatMove(move));
    const text = readAddress(new URLSearchParams(gameQuery(newAnalysis(null, lineOf(moves)), "white"))).moves;
    expect(readMoves(startOf(null), text)).toEqual({ moves });
    const at = (i * 37) % text.length;
    const damaged = readMoves(startOf(null), `${text.slice(0, at)}${"%z\u0000é"[i % 4]}${text.slice(at)}`);
    expect(damaged).toEqual({ moves: moves.slice(0, text.slice(0, at).split(",").length - 1), fault: "illegal" });
  }
  expect(gameQuery(newAnalysis(null, lineOf(Array(700).fill("11-15"))), "white")).toBeUndefined();
});

test("an address without moves keeps the key that its games are saved under", () => {
  expect(addressKey({ mode: "two" })).toBe('[null,"two",null,null,null]');
  expect(addressKey({ moves: "11-15" })).not.toBe(addressKey({ moves: "9-14" }));
});

test("an impossible position has a reason", () => {
  const withMan = (fen, square, side) => ({
    ...startOf(fen),
    pieces: new Map(startOf(fen).pieces).set(square, { side, king: false }),
  });
  expect(flawIn(startOf(null))).toBeUndefined();
  expect(flawIn(withMan(null, 15, "black"))).toEqual({ kind: "too-many", side: "black" });
  expect(flawIn(withMan("B:W21:B9", 2, "black"))).toEqual({ kind: "uncrowned", side: "black", square: 2 });
  expect(flawIn(startOf("B:W:B9"))).toEqual({ kind: "no-pieces", side: "black" });
  expect(flawIn(startOf(position("a1", "b2 c3")))).toEqual({ kind: "blocked", side: "white" });
});

test("a score is put in words, and only a solved ending is called a draw", () => {
  const said = (score, isSolved) => `${scoreText(score, words)} ${verdict({ isSolved, lines: [{ score }] }, words)}`;
  expect([0, 60, -300, 10_000].map((score) => said(score, false))).toEqual([
    "0,00 Jevnt",
    "+0,60 Hvit står best",
    "−3,00 Svart står til vinst",
    "1–0 Hvit vinner",
  ]);
  expect([said(0, true), said(-10_000, true)]).toEqual(["0,00 Løst: Uavgjort", "0–1 Løst: Svart vinner"]);
});

test("the count towards a draw is not shown once it has run out", async ({ tab }) => {
  const shuffle = ["1-5", "32-28", "5-1", "28-32"];
  await analyse(tab, Array(19).fill(shuffle).join(), "B:WK32:BK1");
  expect(tab.status.detail).toContain("Uavgjort om 2 trekk");
  tab.play(...shuffle, ...shuffle);
  expect(tab.moves).toHaveLength(84);
  expect(tab.status.detail).not.toContain("Uavgjort om");
});
