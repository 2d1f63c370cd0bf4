// The page's sentences about real reviews, held to the board.

import { expect, test } from "@playwright/test";
import { ONE_SAVING_MOVE, randomGames } from "../../e2e/support/positions.ts";
import { fetchReport, worstPlies } from "../src/engine/review.ts";
import { withAdvice } from "../src/game/advice.ts";
import { newGame, withMoves } from "../src/game/game.ts";
import { practiceFrom, retryPly } from "../src/game/practice.ts";
import { replay } from "../src/game/replay.ts";
import { lineOf } from "../src/game/tree.ts";
import { countPieces, formatMove, legalMoves } from "../src/rules/index.ts";
import { Narrator } from "../src/text/narrator.ts";
import { loadWords } from "../src/text/words.ts";
import { comment, turningPoint } from "../src/ui/learn/commentary.ts";

const gameOf = (moves, setup = {}) =>
  withMoves(newGame({ mode: "computer", level: 2, player: "white", fen: null, ...setup }), lineOf(moves));

const movesIn = (text) => text.match(/\d+([-x]\d+)+/g);

async function review(game) {
  const [replayed, words] = [replay(game), await loadWords("nb", true)];
  const narrator = new Narrator(words, (side) => (side === "white" ? "Du" : "Datamaskinen"), false);
  return { game, replay: replayed, report: await fetchReport(game, replayed), words, narrator };
}

test("gifts are named with their capture, and none is praised, also in a lost game", async () => {
  const subject = await review(
    gameOf(
      movesIn(`12-16 24-19 9-13 19x12 10-14 22-18 14-17 21x14 5-9 14x5 6-9 18-14
        9x18 23x14 13-17 28-24 2-6 25-21 17-22 26x17 7-10 14x7 3x10`),
    ),
  );
  expect(comment(subject, 7)).toEqual({
    title: expect.stringMatching(/^(Feil|Bukk): f4-g5\./),
    text: expect.stringMatching(/^Det gir bort en brikke: Datamaskinen kan hoppe fra h6 til f4\. Bedre var /),
    tip: expect.stringContaining("Se deg for før hvert trekk"),
  });
  for (const ply of [9, 19, 21]) expect(comment(subject, ply).title).not.toMatch(/godt|flott/);
  expect(worstPlies(subject.report, ["white"], 2)).toContain(subject.report.turningPly);
});

test("every sentence about a lost piece is true of the line that the board plays", async () => {
  const counts = { "en brikke": 1, "en dam": 1, "to brikker": 2, "tre brikker": 3, "fire brikker": 4 };
  let gifts = 0;
  for (const { moves } of randomGames(3)) {
    const subject = await review(gameOf(moves.map((move) => formatMove(move))));
    for (const [i, { played, mark }] of subject.report.judgements.entries()) {
      const { text } = comment(subject, i + 1);
      expect(text).not.toMatch(/undefined|NaN|ingen brikker|-\d brikker/);
      if (mark?.reason !== "loses-piece") continue;
      const lost = countPieces(played.before, played.side) - countPieces(mark.punishment.at(-1).after, played.side);
      const [, said = "en brikke"] = /^Det (?:gir bort (\S+ (?:brikker|brikke|dam))|redder ikke brikken)/.exec(text);
      expect(counts[said] ?? Number.parseInt(said, 10)).toBe(lost);
      gifts++;
    }
  }
  expect(gifts).toBeGreaterThan(10);
});

test("a move that followed a hint is not blamed", async () => {
  const game = gameOf(["14-18"], { fen: ONE_SAVING_MOVE });
  expect((await review(game)).report.judgements[0].mark).toBeDefined();
  const advised = withAdvice(game, replay(game).start, ["14-18"]);
  expect((await review(advised)).report.judgements[0].mark).toBeUndefined();
});

test("resigning in a level position is said to be that", async () => {
  const game = { ...gameOf(["11-15", "23-19"]), result: { winner: "black", reason: "resigned" } };
  expect(turningPoint(await review(game))).toEqual({
    text: "Du ga opp, men stillingen var jevn. Partiet var ikke tapt.",
    ply: 2,
  });
});

test("a retry from any move gives the player a move to make", () => {
  for (const [i, { moves }] of randomGames(12).entries()) {
    const setup = { mode: i % 3 ? "computer" : "two", player: i % 2 ? "black" : "white" };
    const game = gameOf(
      moves.map((move) => formatMove(move)),
      setup,
    );
    const replayed = replay(game);
    for (let ply = 0; ply <= moves.length; ply++) {
      const retry = practiceFrom(game, replayed, retryPly(game, replayed, ply, ply % 2 === 1), 1);
      const { position } = replay(retry);
      if (retry.result || retry.players[position.turn].level || legalMoves(position).length === 0) {
        throw new Error(`game ${i} has no move for the player from ply ${ply}`);
      }
    }
  }
});
