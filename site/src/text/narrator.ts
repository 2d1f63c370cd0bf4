import type { Sight } from "../board/board.ts";
import { type Game, moveNumber, type Ply, type Replay } from "../game/game.ts";
import { formatMove, type Move, type Outcome, type Points, type Position } from "../rules/index.ts";
import { opponent, type Path, SIDES, type Side, SQUARES, type Square, squareName } from "../squares.ts";
import type { Words } from "./nb.ts";

/** Puts one game into sentences. */
export class Narrator {
  readonly #words: Words;
  readonly #game: Game;
  readonly #byNumber: boolean;

  constructor(words: Words, game: Game, byNumber: boolean) {
    this.#words = words;
    this.#game = game;
    this.#byNumber = byNumber;
  }

  square(square: Square): string {
    return this.#byNumber ? String(square) : squareName(square);
  }

  who(side: Side): string {
    if (this.#game.mode === "two") return this.#words.sides[side];
    return side === this.#game.player ? this.#words.you : this.#words.computer;
  }

  sight({ name, square, piece, state }: Sight): string {
    const { board } = this.#words;
    if (!square) return `${name}, ${board.light}`;
    const content = piece ? board.kinds[piece.side][piece.king ? "king" : "man"] : board.empty;
    return [this.square(square), content, ...(state ? [board.states[state]] : [])].join(", ");
  }

  selection(held: Square | undefined, targets: readonly Square[]): string {
    const { speech, or } = this.#words;
    return held ? speech.selected(this.square(held), this.#list(targets, or)) : speech.deselected;
  }

  ply(ply: Ply | undefined): string {
    const { speech } = this.#words;
    if (!ply) return speech.noLastMove;
    const { path, captures, crowns } = ply.move;
    const [who, route] = [this.who(ply.side), this.route(path)];
    const sentence = captures.length > 0 ? speech.capture(who, route, this.#list(captures)) : speech.step(who, route);
    return crowns ? `${sentence} ${speech.crowned}` : sentence;
  }

  /** Where so many plies lead, by the numbers of the move list. */
  place(replay: Replay, ply: number): string {
    const { status } = this.#words;
    const last = replay.plies[ply - 1];
    return last ? status.afterMove[last.side](moveNumber(replay, ply)) : status.atStart;
  }

  choices(moves: readonly Move[]): string {
    const { speech } = this.#words;
    if (moves.length === 0) return speech.noChoices;
    return speech.choices(moves.map((move) => this.route(move.path)).join("; "));
  }

  pieces({ pieces }: Position): string {
    const { speech, sides } = this.#words;
    return SIDES.map((side) => {
      const own = SQUARES.filter((square) => pieces.get(square)?.side === side);
      const groups = [false, true].flatMap((king) => {
        const squares = own.filter((square) => pieces.get(square)?.king === king);
        return squares.length > 0 ? (king ? speech.kings : speech.men)(this.#list(squares)) : [];
      });
      return `${sides[side]}: ${groups.join("; ") || speech.noPieces}.`;
    }).join(" ");
  }

  verdict({ winner }: Outcome): string {
    const { result } = this.#words;
    return winner ? result.won(this.who(winner)) : result.draw;
  }

  reason({ winner, reason }: Outcome): string {
    return this.#words.result.reasons[reason](winner ? this.who(opponent(winner)) : "");
  }

  /** How the points add up. */
  sum({ winner }: Outcome, points: Points): string {
    const { result } = this.#words;
    if (!winner) return result.forDraw(points);
    return winner === this.#game.player ? result.forWin(points) : result.forLoss(points);
  }

  /** A move as the move list has it. */
  notation(move: Move): string {
    return formatMove(move, (square) => this.square(square));
  }

  route(path: Path): string {
    const [from = "", ...hops] = path.map((square) => this.square(square));
    return this.#words.speech.path(from, hops);
  }

  #list(squares: readonly Square[], conjunction = this.#words.and): string {
    return squares
      .map((square) => this.square(square))
      .join(", ")
      .replace(/, (\w+)$/, ` ${conjunction} $1`);
  }
}
