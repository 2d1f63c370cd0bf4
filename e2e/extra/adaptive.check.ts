// A simulation: how players of a fixed strength score against «Tilpasset», by the page's own rule.

import { execFileSync, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { expect, test } from "@playwright/test";
import { nextStrength, WEAKEST } from "../../site/src/game/strength.ts";
import { findMove, formatFen, outcome, parseFen, play, START_FEN } from "../../site/src/rules/index.ts";

const GAMES = 60;
const FIRST_COUNTED = 11;

function startEngine(program, ...flags) {
  const child = spawn(program, flags.map(String), { stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  return {
    async move(position) {
      child.stdin.write(`${formatFen(position)} 100 ${position.quietPlies}\n`);
      return findMove(position, (await lines.next()).value.split(" ")[0]);
    },
    stop: () => child.stdin.end(),
  };
}

/** The player's result: 1, 0 or -1. */
async function playGame(player, side, computer) {
  let position = parseFen(START_FEN);
  while (!outcome(position))
    position = play(position, await (position.turn === side ? player : computer).move(position));
  for (const engine of [player, computer]) engine.stop();
  const { winner } = outcome(position);
  return Number(winner === side) - Number(!!winner && winner !== side);
}

for (const [index, level] of ["novice", 2, 3, 4, 5].entries()) {
  test(`player ${level} scores 40–60%`, async () => {
    const [dam, damlab] = [process.env.DAM_PROGRAM, test.info().outputPath("damlab")];
    if (level === "novice")
      execFileSync("go", ["build", "-o", damlab, "./pkg/ai/damlab"], { cwd: new URL("../..", import.meta.url) });
    const command = level === "novice" ? [damlab, "novice"] : [dam, "engine", "--level", level];
    const [curve, results] = [[WEAKEST], []];
    for (let game = 0; game < GAMES; game++) {
      const seed = 1000 * index + 2 * game + 1;
      const computer = startEngine(dam, "engine", "--strength", curve.at(-1), "--seed", seed);
      results.push(await playGame(startEngine(...command, "--seed", seed + 1), game % 2 ? "black" : "white", computer));
      curve.push(nextStrength(curve, results.at(-1)));
    }
    const counted = results.slice(FIRST_COUNTED - 1);
    const score = 50 + (50 * counted.reduce((sum, result) => sum + result)) / counted.length;
    console.log(
      `${level}: ${score}%, strength ${curve[FIRST_COUNTED - 1]} in game ${FIRST_COUNTED} and ${curve.at(-1)} at the end`,
    );
    expect(Math.abs(score - 50)).toBeLessThanOrEqual(10);
  });
}
