import type { ReviewWords } from "../nb/review.ts";
import { count, NUMBERS, pieces } from "./counting.ts";

export const words: ReviewWords = {
  waiting: "Going through the game …",
  graph: "Who stood better",
  level: "The game is level.",
  ahead: (side) => `${side} stands better.`,
  winning: (side) => `${side} is winning.`,
  marked: (kind, move, who) => `${kind}: ${who ? `${who} played ` : ""}${move}.`,
  turnedHere: "The game turned here.",
  played: (move, who) => `${who} played ${move}.`,
  good: (move) => `${move} is a good move.`,
  find: (move) => `${move} is a fine move! No other was as good.`,
  forced: (move) => `${move} was the only legal move.`,
  better: (move) => `Better was ${move}.`,
  notReviewed: "Not reviewed",
  pastDraw: "Here 40 moves each without a capture are a draw.",
  reasons: {
    givesAway: (lost, won, isKing) =>
      `This gives away ${isKing ? "a king" : pieces(lost)}${won > 0 ? ` for ${NUMBERS[won] ?? won}` : ""}`,
    leaves: (square) => `This does not save the piece on ${square}`,
    how: (what, who, first, later) => `${what}: ${who} can ${first}${later ? `, and later ${later}` : ""}.`,
    jumps: (path) => `jump ${path}`,
    steps: (path) => `move ${path}`,
    allowsKing: (who, square) => `This opens the way: ${who} can get a king on ${square}.`,
    missesGain: (n) => `There was a way to win ${pieces(n)} here.`,
    missesWin: "There was a way to win the game here.",
    losesEnding: (who) => `Now the game cannot be saved. ${who} will win with correct play.`,
    lessLead: "This gives up much of the lead.",
    harder: "This makes the position harder.",
    reply: (who, move) => `${who} can answer ${move}.`,
  },
  tips: {
    together: "Tip: keep your pieces together, so that the square behind is taken.",
    backRow: "Tip: don’t empty your back row early.",
    look: "Tip: look before each move. Can the piece be captured where it lands?",
  },
  show: { punishment: "See what happens", better: "See the better move" },
  accuracy: (first, second) => `Accuracy: ${first} · ${second}`,
  score: (who, accuracy, mistakes) => `${who} ${accuracy}% (${count(mistakes, "mistake")})`,
  bestMove: (who, move) => `${who} found a fine move: ${move}.`,
  turningPoint: (number, who, move) => `The game turned on move ${number}. ${who} played ${move}.`,
  resignedEarly: (who, wasBetter) =>
    `${who} resigned, but ${wasBetter ? "stood better" : "the position was level"}. The game was not lost.`,
  lostEarly: (who, wasBetter) =>
    `${who} lost, but ${wasBetter ? "stood better" : "the position was level"} when the game ended.`,
  noSingleMove: "No single move lost this game.",
  undecided: "No mistake decided the game.",

  drill: {
    task: (number, total) => `Mistake ${number} of ${total}`,
    question: (who, move) => `${who} played ${move}. Find a better move on the board.`,
    right: (move) => `Yes! ${move} is a good move.`,
    asPlayed: "That is the move from the game.",
    tryAnother: "Try another.",
    taken: (path) => `No, your opponent then jumps ${path}. Try again.`,
    notEnough: "There is something better. Try again.",
    outcome: (found, total) => `You found ${found} of ${total}`,
    farewell: "Look out for the same traps in your next game.",
  },
};
