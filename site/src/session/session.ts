import { type Game, type ModeName, pointsOf } from "../game/game.ts";
import { positionAfter, type Replay, replay } from "../game/replay.ts";
import { formatMove, legalMoves, type Move, type Position } from "../rules/index.ts";
import type { Library } from "../storage/library.ts";
import { awaitsServer, type SavedGame } from "../storage/saved-game.ts";
import { type GameEvent, type Happening, subjectOf } from "./events.ts";
import { type Mode, NO_MODE } from "./mode.ts";

/** How long another tab gets to finish its own request before this one takes over. */
const OTHER_TAB_MS = 3000;

export type LoadMode = (name: ModeName, session: Session) => Promise<Mode>;

/** The open game, and the place in it that the board shows. Every change is saved, told of, and then drawn. */
export class Session {
  readonly library: Library;
  mode = NO_MODE;
  saved: SavedGame;
  /** The main line, or the variation that is chosen. */
  replay: Replay;
  /** Whether the game ended while it was open here. */
  endedHere = false;

  readonly #address: string;
  readonly #loadMode: LoadMode;
  readonly #modes = new Map<ModeName, Promise<Mode>>();
  readonly #listeners: ((event: GameEvent) => void)[] = [];
  readonly #watchers: (() => void)[] = [];
  #opens = 0;
  /** Null at the end of the game, which the board then follows. */
  #cursor: number | null = null;
  #gameScope = new AbortController();
  #positionScope = new AbortController();

  /** `placeholder` stands in until a game is opened, and is never saved. */
  constructor(library: Library, address: string, loadMode: LoadMode, placeholder: Game) {
    this.library = library;
    this.#address = address;
    this.#loadMode = loadMode;
    this.saved = this.#fresh(placeholder);
    this.replay = replay(placeholder);
  }

  get game(): Game {
    return this.saved.game;
  }

  get started(): boolean {
    return this.mode !== NO_MODE;
  }

  /** How many moves the board shows: all of them, unless the player has stepped back. */
  get shownPly(): number {
    return this.#cursor ?? this.replay.plies.length;
  }

  get shownPosition(): Position {
    return positionAfter(this.replay, this.shownPly);
  }

  /** Whether the board shows an earlier position, which is only to be looked at. */
  get isBrowsing(): boolean {
    return this.#cursor !== null && !this.mode.isBranching;
  }

  /** The moves that a person may make on the board as it is shown. */
  get choices(): Move[] {
    const position = this.shownPosition;
    return !this.game.result && !this.isBrowsing && this.mode.mayMove(position.turn) ? legalMoves(position) : [];
  }

  /** Ends what was asked about the shown position, when the board shows another or the game ends. */
  get signal(): AbortSignal {
    return this.#positionScope.signal;
  }

  /** Ends what was asked about the game as a whole, when another is opened or moves are taken back. */
  get gameSignal(): AbortSignal {
    return this.#gameScope.signal;
  }

  /** Hears what happens, before the page is redrawn. */
  listen(listener: (event: GameEvent) => void): void {
    this.#listeners.push(listener);
  }

  /** Runs after every change. */
  watch(watcher: () => void): void {
    this.#watchers.push(watcher);
  }

  /** Loads a game's mode, once. */
  prepare({ mode: name }: Game): Promise<Mode> {
    const mode = this.#modes.get(name) ?? this.#loadMode(name, this);
    this.#modes.set(name, mode);
    mode.catch(() => this.#modes.delete(name));
    return mode;
  }

  /** Opens a game, new or saved. The one that was open stays in the library. */
  async open(game: Game, { resumed = false, flipped = false } = {}): Promise<void> {
    const turn = ++this.#opens;
    const mode = await this.prepare(game);
    if (turn !== this.#opens) return;
    const known = this.library.get(game.id);
    this.mode = mode;
    this.#cursor = null;
    this.#show({ ...(known ?? { ...this.#fresh(game), flipped }), address: this.#address });
    this.endedHere = false;
    this.library.put(this.saved);
    this.library.bookmark(this.saved);
    this.emit({ type: "start", resumed });
    this.changed();
    void mode.attend?.(game.id);
  }

  /** Sends what was left unsent at this address. */
  async attendToUnsent(): Promise<void> {
    const waiting = this.library.all().filter((saved) => saved.address === this.#address && awaitsServer(saved));
    for (const { game } of waiting) void (await this.prepare(game)).attend?.(game.id);
  }

  /** Plays one of `choices`. */
  play(move: Move): void {
    this.mode.play(formatMove(move));
    this.library.bookmark(this.saved);
  }

  /** Shows the position after so many moves. Past the last one is the game itself. */
  browse(ply: number): void {
    const before = this.shownPosition;
    this.#cursor = ply < this.replay.plies.length ? Math.max(0, ply) : null;
    if (this.shownPosition !== before) this.#endPositionScope();
    this.changed();
  }

  /** Changes the game's tree or the chosen line, and shows so many moves of that line. It sends no events. */
  explore(changes: Partial<SavedGame>, ply: number): void {
    this.#show({ ...this.saved, ...changes });
    this.library.put(this.saved);
    this.browse(ply);
  }

  flip(): void {
    this.commit({ flipped: !this.saved.flipped });
  }

  /** The player has had help. The server hears of it with the next request. */
  makePractice(game = this.game): void {
    this.commit({ game: { ...game, practice: true } });
  }

  /** Takes the open game further. A game with another id is a copy that takes over, without a new start. */
  commit(changes: Partial<SavedGame>): void {
    const [before, { plies }] = [this.game, this.replay];
    const kept = this.#show({ ...this.saved, ...changes });
    this.library.put(this.saved);
    if (this.game.id !== before.id) this.library.bookmark(this.saved);
    if (kept < plies.length || (before.result && !this.game.result)) this.emit({ type: "undo", ply: kept });
    for (const [i, { text, side }] of this.replay.plies.entries()) {
      if (i >= kept) this.emit({ type: "move", move: text, side, ply: i + 1 });
    }
    this.changed();
  }

  /** Any game as it stands now. The open one is found even if another tab has deleted it. */
  find(id: string): SavedGame | undefined {
    return this.library.get(id) ?? (id === this.game.id ? this.saved : undefined);
  }

  /** Saves any game, and shows the change if it is the open one. */
  store(saved: SavedGame): void {
    if (saved.game.id === this.game.id) this.commit(saved);
    else this.library.put(saved);
  }

  /** Deletes a game. If it is the open one, none is open afterwards. */
  remove(id: string, placeholder: Game): void {
    this.library.remove(id);
    if (id !== this.game.id) return;
    this.mode = NO_MODE;
    this.#show(this.#fresh(placeholder));
    this.changed();
  }

  /** Shows, without events, what another tab has done to this game, or a newer game of the same mode that it began here. */
  follow(): void {
    if (!this.started || this.mode.isExercise) return;
    const shown = this.library.shownAt(this.#address);
    // A friend's game has an address of its own, so two tabs can show two of them.
    const isNext = shown?.game.mode === this.game.mode && !shown.friend && shown.game.startedAt >= this.game.startedAt;
    const next = isNext && !shown.game.source ? shown : this.library.get(this.game.id);
    if (!next) return;
    this.#show(next);
    this.changed();
    setTimeout(() => this.mode.attend?.(this.game.id), OTHER_TAB_MS);
  }

  /** `saved` is the game that it happened in, which need not be open any more. */
  emit(happening: Happening, saved = this.started ? this.saved : undefined): void {
    const event = { ...happening, ...subjectOf(saved) };
    for (const listener of this.#listeners) listener(event);
  }

  /** Tells of a result that is final. */
  announceEnd(saved: SavedGame): void {
    const { game } = saved;
    if (!game.result) return;
    const points = pointsOf(game, replay(game))?.total ?? null;
    this.emit({ type: "end", ...game.result, points, practice: game.practice }, saved);
  }

  changed(): void {
    for (const watcher of this.#watchers) watcher();
  }

  #fresh(game: Game): SavedGame {
    return { game, address: this.#address, flipped: false, remote: null, wish: null };
  }

  /** Returns how many plies the game shares with the one that was shown. */
  #show(next: SavedGame): number {
    const [before, earlier] = [this.saved, this.replay];
    this.replay = replay({ ...next.game, moves: next.line ?? next.game.moves }, earlier);
    this.saved = next;
    const kept = this.replay.plies.filter((ply, i) => ply === earlier.plies[i]).length;
    const isOther = next.game.id !== before.game.id;
    const hasEnded = !isOther && !before.game.result && !!next.game.result;
    this.endedHere = hasEnded || (this.endedHere && !isOther);

    if (isOther) this.library.removeIfUnplayed(before.game.id);
    if (isOther || kept < earlier.plies.length) {
      this.#gameScope.abort();
      this.#gameScope = new AbortController();
    }
    if (isOther || hasEnded || this.replay.position !== earlier.position) {
      this.#cursor = null;
      this.#endPositionScope();
    }
    return kept;
  }

  #endPositionScope(): void {
    this.#positionScope.abort();
    this.#positionScope = new AbortController();
  }
}
