import { formatFen, formatMove, legalMoves, type Move, type Position } from "../rules/index.ts";
import { opponent, type Side, startsWith } from "../squares.ts";
import type { SavedGames } from "../storage/games.ts";
import { countGame } from "../storage/records.ts";
import { computer } from "./computer.ts";
import type { Driver, DriverHost } from "./driver.ts";
import type { GameEvent, Happening, Trouble } from "./events.ts";
import { type Game, positionAfter, type Replay, replay } from "./game.ts";
import { branchedOff } from "./sync.ts";
import { twoPlayers } from "./two-players.ts";

const DRIVERS = { computer, two: twoPlayers };

/** How long another tab gets to finish its own request before this one takes over. */
const OTHER_TAB_MS = 3000;

/** For comparing. Only an imported game has a `source`, so that field has no fixed place among the others. */
const spelt = ({ source, ...rest }: Game): string => JSON.stringify([source, rest]);

/** The game being played. Every change goes through `commit`, which saves it and tells of it. */
export class Table implements DriverHost {
  game: Game;
  replay: Replay;
  /** False while the board only shows the start, before a game is chosen. */
  started = false;
  trouble: Trouble | null = null;
  /** Whether this game has just beaten the best points at its level. */
  setRecord = false;
  /** Grows whenever the game is replaced, and not just taken further. */
  generation = 0;

  readonly #saved: SavedGames;
  readonly #listeners: ((event: GameEvent) => void)[] = [];
  readonly #watchers: (() => void)[] = [];
  #driver: Driver = twoPlayers(this);
  #browsedPly: number | null = null;

  constructor(saved: SavedGames, preview: Game) {
    this.#saved = saved;
    this.game = preview;
    this.replay = replay(preview);
    saved.watch(() => this.#followOtherTab());
  }

  /** Hears what happens, before the page is redrawn. */
  listen(listener: (event: GameEvent) => void): void {
    this.#listeners.push(listener);
  }

  /** Runs after every change. */
  watch(watcher: () => void): void {
    this.#watchers.push(watcher);
  }

  /** How many moves the board shows: all of them, unless the player has stepped back. */
  get shownPly(): number {
    return this.#browsedPly ?? this.game.moves.length;
  }

  get shownPosition(): Position {
    return positionAfter(this.replay, this.shownPly);
  }

  /** Names what the board shows, so that what was said or asked of it can be known to be stale. */
  get moment(): string {
    return [this.generation, this.shownPly, formatFen(this.shownPosition), this.replay.outcome?.reason].join();
  }

  get isBrowsing(): boolean {
    return this.#browsedPly !== null;
  }

  /** The moves that a person may make on the board as it is shown. */
  get choices(): Move[] {
    const { position, outcome } = this.replay;
    const isOpen = this.started && !outcome && !this.isBrowsing;
    return isOpen && this.#driver.isHuman(position.turn) ? legalMoves(position) : [];
  }

  get canUndo(): boolean {
    return this.#driver.undone() !== null;
  }

  get resigner(): Side {
    return this.#driver.resigner();
  }

  /** Puts a game on the table, in place of the one that was there. */
  start(game: Game, resumed = false): void {
    this.#load(game);
    this.started = true;
    this.emit({ type: "start", resumed });
    this.commit(game);
  }

  touch(): void {
    this.#driver.wake(true);
  }

  /** Plays one of `choices`. */
  play(move: Move): void {
    if (this.trouble === "out-of-date") this.trouble = null;
    this.commit({ ...this.game, moves: [...this.game.moves, formatMove(move)], source: undefined });
  }

  undo(): void {
    const game = this.#driver.undone();
    if (!game) return;
    this.#load(game);
    this.emit({ type: "undo", ply: game.moves.length });
    this.commit(game);
  }

  resign(): void {
    this.#end(opponent(this.resigner), "resigned");
  }

  agreeDraw(): void {
    this.#end(null, "agreed");
  }

  /** Goes on from the page's own moves, when the server has lost the game. */
  rescue(): void {
    this.#load(branchedOff(this.game));
    this.commit(this.game);
  }

  /** The player has had help. The server hears of it with the next request. */
  makePractice(): void {
    this.commit({ ...this.game, practice: true });
  }

  flip(): void {
    this.commit({ ...this.game, flipped: !this.game.flipped });
  }

  /** Shows the position after so many moves. Past the last one is the game itself. */
  browse(ply: number): void {
    this.#browsedPly = ply < this.game.moves.length ? Math.max(0, ply) : null;
    this.#changed();
  }

  /** Takes the same game further. */
  commit(game: Game): void {
    const before = this.game.moves;
    const wasFinal = this.#isFinal;
    this.replay = replay(game);
    this.game = game;
    if (game.moves.join() !== before.join()) this.#browsedPly = null;
    this.#saved.save(game, this.replay);
    if (countGame(game, this.replay) === "record") this.setRecord = true;
    this.#emitMovesSince(before);
    if (!wasFinal) this.#emitEnd();
    this.#changed();
    this.#driver.wake();
  }

  report(trouble: Trouble | null): void {
    if (trouble === this.trouble) return;
    this.trouble = trouble;
    if (trouble) this.emit({ type: "error", code: trouble });
    this.#changed();
  }

  emit(happening: Happening): void {
    const { mode, level, player, remote } = this.game;
    const isSolo = this.started && mode === "computer";
    const event = {
      ...happening,
      mode: this.started ? mode : null,
      level: isSolo ? level : null,
      player: isSolo ? player : null,
      gameId: remote?.id ?? null,
    };
    for (const listener of this.#listeners) listener(event);
  }

  /** A fresh driver takes over, so a late reply to the old one reaches no board. */
  #load(game: Game): void {
    this.replay = replay(game);
    this.game = game;
    this.#driver.stop();
    this.#driver = DRIVERS[game.mode](this);
    this.#browsedPly = this.trouble = null;
    this.setRecord = false;
    this.generation++;
  }

  #end(winner: Side | null, reason: "resigned" | "agreed"): void {
    if (this.replay.outcome) return;
    this.#browsedPly = null;
    this.commit({ ...this.game, ending: { winner, reason } });
  }

  #followOtherTab(): void {
    const game = this.started && this.#saved.load(this.game.mode);
    if (!game || spelt(game) === spelt(this.game)) return;
    this.#load(game);
    this.#changed();
    const driver = this.#driver;
    setTimeout(() => driver.wake(), OTHER_TAB_MS);
  }

  get #isFinal(): boolean {
    return this.replay.outcome !== null && this.#driver.isConfirmed();
  }

  #emitMovesSince(before: readonly string[]): void {
    const { moves } = this.game;
    const kept = startsWith(moves, before) ? before.length : before.findIndex((move, i) => move !== moves[i]);
    if (kept < before.length) this.emit({ type: "undo", ply: kept });
    for (const [i, { move, side }] of this.replay.plies.entries()) {
      if (i >= kept) this.emit({ type: "move", move: formatMove(move), side, ply: i + 1 });
    }
  }

  #emitEnd(): void {
    const { outcome, points } = this.replay;
    if (!outcome || !this.#isFinal) return;
    this.emit({ type: "end", ...outcome, points: points?.total ?? null, practice: this.game.practice });
  }

  #changed(): void {
    for (const watcher of this.#watchers) watcher();
  }
}
