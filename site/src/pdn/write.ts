// PDN 3.0, laid out as pkg/pdn writes it. The standard calls the first mover Black, and Dam calls that side White.

import { sourceOf } from "../game/analysis.ts";
import { againstComputer, type Game } from "../game/game.ts";
import { startOf } from "../game/replay.ts";
import type { Line } from "../game/tree.ts";
import { formatFen } from "../rules/index.ts";
import type { Side } from "../squares.ts";
import { opponentName, type Words } from "../text/words.ts";

export const RESULTS = { white: "1-0", black: "0-1", draw: "1/2-1/2" };
const LINE_WIDTH = 79;

export function playerName(game: Game, side: Side, words: Words): string {
  const solo = againstComputer(game);
  if (solo && solo.player !== side) return `Dam (${opponentName(solo, words)})`;
  return game.players[side].name || (solo ? words.export.player : "?");
}

export function formatPdn(game: Game, words: Words): string {
  const { event, date, goal: winner } = sourceOf(game);
  const start = startOf(game.fen);
  const tags = {
    Event: event || "?",
    Date: date || "????.??.??",
    Black: playerName(game, "white", words),
    White: playerName(game, "black", words),
    Result: winner ? RESULTS[winner] : "*",
    GameType: "21",
    ...(game.fen && { SetUp: "1", FEN: formatFen(start) }),
  };
  const header = Object.entries(tags).map(([name, value]) => `[${name} "${value.replace(/["\\]/g, "\\$&")}"]`);
  const moves = [...commentWords(game.comment), ...lineWords(game.moves, start.turn === "white" ? 0 : 1)];
  return [...header, "", ...wrap([...moves, "*"]), ""].join("\n");
}

/** A comment stands on one line, and cannot hold its own braces. */
function commentWords(comment = ""): string[] {
  const text = comment.replaceAll("{", "(").replaceAll("}", ")").replace(/\s+/g, " ").trim();
  return text ? [`{${text}}`] : [];
}

/** The words of a line that begins at a half move, counted from 0 with White's as the even ones. */
function lineWords(line: Line, firstHalf: number): string[] {
  let followsMove = false;
  return line.flatMap(({ move, before, mark = "", comment, variations = [] }, i) => {
    const half = firstHalf + i;
    const number = `${(half >> 1) + 1}${half % 2 === 0 ? "." : "..."} `;
    const word = `${half % 2 === 1 && followsMove ? "" : number}${move}${mark}`;
    const notes = [...commentWords(comment), ...variations.flatMap((other) => bracketed(lineWords(other, half)))];
    followsMove = notes.length === 0;
    return [...commentWords(before), word, ...notes];
  });
}

const bracketed = (words: readonly string[]): string[] =>
  words.map((word, i) => `${i === 0 ? "(" : ""}${word}${i === words.length - 1 ? ")" : ""}`);

function wrap(words: readonly string[]): string[] {
  const lines: string[] = [];
  for (const word of words) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && longer.length <= LINE_WIDTH) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}
