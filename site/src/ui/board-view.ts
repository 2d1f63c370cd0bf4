// Joins the board to the session: positions go in, and chosen paths come out as moves.

import { type Arrow, Board, type Scene } from "../board/board.ts";
import { type Game, ownSides } from "../game/game.ts";
import { startOf } from "../game/replay.ts";
import { judgePath, legalMoves, type Move, type Position, type Refusal, refusal } from "../rules/index.ts";
import { type Path, type Square, squareName } from "../squares.ts";
import type { Screen } from "./screen.ts";

export interface BoardView {
  readonly board: Board;
  /** Plays a path, tapped or typed, or says why not. Returns whether it was legal. */
  attempt(path: Path): Promise<boolean>;
}

/** What the board shows, and the position that led to it by one move. */
interface Shown extends Omit<Scene, "pieces" | "bottom"> {
  readonly position: Position;
  readonly before?: Position;
}

/** The coach `holdsBack` a move to ask about it, and plays it itself if the player insists. */
export function createBoardView(screen: Screen, holdsBack: (move: Move) => boolean): BoardView {
  const { session } = screen;
  let shown: Shown | undefined;
  let wasChoosing = false;
  let beginning: Promise<unknown> | undefined;

  const board = new Board({
    describe: (sight) => screen.narrator.sight(sight),
    caption(square) {
      const { captions } = screen.settings;
      if (captions === "numbers") return `${square}`;
      return captions === "names" ? squareName(square) : undefined;
    },
    async progressed(begun, next) {
      await takeOffer();
      if (begun.length > 0 && !session.isBrowsing) session.mode.touched?.();
      screen.remark(begun.length > 1 ? (words) => words.refusals["must-go-on"] : null);
      screen.speak(screen.narrator.selection(begun.at(-1), next));
    },
    chose: attempt,
    refused,
  });

  /** On the first screen, a touch on the board begins the game that it shows. */
  function takeOffer(): Promise<unknown> | undefined {
    const { offer } = screen;
    if (!offer) return undefined;
    beginning ??= screen.open(offer).finally(() => {
      beginning = undefined;
    });
    return beginning;
  }

  async function refused(begun: Path, tried: Square | undefined): Promise<void> {
    // On the first screen an empty square begins nothing, unless the player has no move to make there.
    if (screen.isChoosing && shown?.paths.length && !shown.position.pieces.has(tried ?? 0)) return board.urge();
    await takeOffer();
    if (screen.choices.length > 0) refuse(refusal(session.shownPosition, begun, tried));
    else if (screen.sketch) screen.draw(null);
    else if (session.isBrowsing && !screen.isReviewing) session.browse(Infinity);
  }

  function refuse(rule: Refusal): void {
    screen.remark((words) => words.refusals[rule]);
    if (["must-capture", "must-go-on", "no-piece", "not-yours"].includes(rule)) board.urge();
  }

  async function attempt(path: Path): Promise<boolean> {
    // Otherwise the move is made at once, while the board still knows that it was the player's own.
    if (screen.isChoosing) await takeOffer();
    if (screen.isChoosing) return false;
    if (screen.choices.length === 0) {
      screen.remark((words) => words.speech.noChoices);
      return false;
    }
    const verdict = judgePath(session.shownPosition, path);
    if (typeof verdict === "string") refuse(verdict);
    else if (screen.answer) screen.answer(verdict);
    else if (!holdsBack(verdict)) session.play(verdict);
    return typeof verdict !== "string";
  }

  /** A marked move shows the better one, and the capture that it allows. */
  function arrows(): readonly Arrow[] {
    if (screen.sketch) return screen.sketch.arrows ?? [];
    const cue = session.isBrowsing ? [] : (session.mode.cue?.() ?? []);
    if (cue.length > 0) return [{ kind: "advice", path: cue }];
    const mark = screen.marks.get(session.shownPly);
    const [better, reply] = [mark?.better[0]?.move, mark?.punishment[0]?.move];
    const threat = reply?.captures.length && mark?.reason === "loses-piece";
    return [
      ...(better ? [{ kind: "advice", path: better.path } as const] : []),
      ...(threat ? [{ kind: "threat", path: reply.path } as const] : []),
    ];
  }

  function inGame(): Shown {
    const { trial, position } = screen.sketch ?? {};
    const last = trial ?? session.replay.plies.find(({ after }) => after === (position ?? session.shownPosition));
    return {
      position: trial?.after ?? position ?? session.shownPosition,
      before: last?.before,
      paths: screen.choices.map((move) => move.path),
      lastMove: last?.move.path ?? [],
      arrows: arrows(),
    };
  }

  screen.watch(() => {
    const { offer } = screen;
    if (offer && !wasChoosing) shown = undefined;
    wasChoosing = !!offer;
    const next = offer ? onOffer(offer) : inGame();
    const isSame = next.position === shown?.position && next.paths.length === shown.paths.length;
    const change = shown && next.before === shown.position ? "move" : "other";
    shown = next;
    board.show({ ...next, pieces: next.position.pieces, bottom: screen.bottom }, isSame ? "same" : change);
  });

  session.listen((event) => {
    if (event.type === "start" && !beginning) shown = undefined;
    if (event.type === "undo") screen.speak(screen.words.status.undone);
    if (event.type === "move") screen.speak(screen.narrator.ply(session.replay.plies[event.ply - 1]));
  });

  screen.named(board.element, (words) => words.board.name);
  return { board, attempt };
}

function onOffer(game: Game): Shown {
  const position = startOf(game.fen);
  const mayMove = !game.result && ownSides(game).includes(position.turn);
  return {
    position,
    paths: mayMove ? legalMoves(position).map(({ path }) => path) : [],
    lastMove: [],
    arrows: [],
  };
}
