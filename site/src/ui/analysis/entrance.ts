// The way from a game to the analysis board, and back.

import { newAnalysis, sourceOf } from "../../game/analysis.ts";
import { againstComputer, type Game } from "../../game/game.ts";
import { movesOf } from "../../game/tree.ts";
import { hasPlace, type Place } from "../../game/variations.ts";
import { playerName } from "../../pdn/write.ts";
import { saveAnalysis, shownPlace } from "../../session/exploring.ts";
import type { Side } from "../../squares.ts";
import { phrase } from "../../text/analysis.ts";
import { confirm } from "../dialog.ts";
import type { Kit } from "../kit.ts";

interface Entrance {
  /** Opens the open game on the analysis board, at a place in its tree. With no game it opens an empty board. */
  open(place?: Place): Promise<void>;
  goBack(): Promise<void>;
}

export function createEntrance({ screen, board, actions }: Kit, onEnter: () => void): Entrance {
  const { session } = screen;
  /** The analysis that was last opened from a review. */
  let fromReview: string | undefined;

  /** The game's earlier analysis, if that has all its moves, or else a new one. The game itself never changes. */
  function analysisOf(game: Game): Game {
    const moves = movesOf(game.moves);
    const isEarlier = (other: Game) => other.source && other.retryOf?.id === game.id && hasPlace(other.moves, moves);
    const earlier = session.library.all().find((saved) => isEarlier(saved.game));
    const player = (side: Side) => ({
      name: againstComputer(game) ? playerName(game, side, screen.words) : game.players[side].name,
    });
    const analysis = earlier?.game ?? {
      ...newAnalysis(game.fen, game.moves),
      comment: game.comment,
      players: { white: player("white"), black: player("black") },
      source: sourceOf(game),
    };
    return { ...analysis, retryOf: { id: game.id, ply: session.shownPly } };
  }

  /** As with a hint, a counted game becomes practice, and the first time the player is asked. */
  async function payForHelp(): Promise<boolean> {
    const isCounted = () => againstComputer(session.game) && !session.game.practice && !session.game.result;
    if (!isCounted()) return true;
    const question = phrase((words) => words.practice);
    const yes = phrase((words) => words.practiceYes);
    if (!screen.settings.knowsOfPractice && !(await confirm(screen, question, yes))) return false;
    screen.choose({ knowsOfPractice: true });
    if (isCounted()) session.makePractice();
    return true;
  }

  async function enter(analysis: Game, bottom: Side, place: Place): Promise<void> {
    saveAnalysis(session, analysis, bottom, place);
    if (!(await screen.open(analysis, { resumed: !!analysis.playedAt }))) return;
    session.browse(place.length);
    onEnter();
    board.focus();
  }

  async function open(place?: Place): Promise<void> {
    const { gameSignal, game } = session;
    const empty = newAnalysis(screen.isChoosing ? screen.options.setup.fen : null);
    if (!(await screen.load(session.prepare(empty))) || gameSignal.aborted) return;
    if (screen.isChoosing || session.mode.isBranching) return enter(empty, "white", []);
    if (game.moves.length === 0 && !game.fen && !game.source) return enter(empty, screen.bottom, []);
    if (!(await payForHelp())) return;
    const analysis = analysisOf(session.game);
    fromReview = screen.isReviewing ? analysis.id : undefined;
    await enter(analysis, screen.bottom, place ?? shownPlace(session));
    if (session.library.get(game.id)?.game.practice && !game.practice) screen.tell((words) => words.status.nowPractice);
  }

  async function goBack(): Promise<void> {
    if (fromReview === session.game.id) return actions.run("backToReview");
    const { id = "", ply = 0 } = session.game.retryOf ?? {};
    const game = session.library.get(id)?.game;
    if (!game || !(await screen.open(game, { resumed: true }))) return;
    if (game.result || game.source) session.browse(ply);
    board.focus();
  }

  return { open, goBack };
}
