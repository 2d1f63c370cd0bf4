import type { Arrow } from "../board/board.ts";
import { el, setAttributes, setText } from "../dom.ts";
import type { Mark } from "../engine/review.ts";
import { type Game, newGame, ownSides, type Setup } from "../game/game.ts";
import { moveNumber, type Ply } from "../game/replay.ts";
import { legalMoves, type Move, type Position } from "../rules/index.ts";
import type { Action, Status } from "../session/mode.ts";
import type { Session } from "../session/session.ts";
import { opponent, type Side } from "../squares.ts";
import { currentStrength } from "../storage/results.ts";
import { type Settings, saveSettings } from "../storage/settings.ts";
import { Narrator } from "../text/narrator.ts";
import type { Phrase, Words } from "../text/words.ts";
import { loadWords } from "../text/words.ts";
import { ICONS } from "./icons.ts";

/** Spoken lines stay long enough to be read out, but do not pile up. */
const SPOKEN_LINES = 4;

/** What a hint, the coach or a review puts on the board. */
export interface Sketch {
  readonly arrows?: readonly Arrow[];
  /** A move that is shown as if it had been made. */
  readonly trial?: Ply;
  /** Without a trial: a position to show in place of the game's. */
  readonly position?: Position;
  /** Asks for a move in the shown position, and gets it in place of the game. */
  answer?(move: Move): void;
}

/** The coach is a setting, and has no action. */
export type Hideable = Action | "coach";

/** What the page and its address have decided for this visit. */
export interface Options {
  /** The game that the address asks for. */
  readonly setup: Setup;
  /** Whether the address names the mode, so that a new game needs no first screen. */
  readonly isModeFixed: boolean;
  /** The puzzle that the address asks for. */
  readonly date?: string;
  readonly hidden: readonly Hideable[];
  /** Where a shared result points, in place of Dam's own page. */
  readonly shareUrl?: string;
  /** Where the rules stand, or "" for this page. */
  readonly rulesPage: string;
}

/** What every view shares. A view builds its elements once, and `watch`es the rest. */
export class Screen {
  readonly session: Session;
  readonly options: Options;
  readonly element = el("div", { class: "dam" });
  settings: Settings;
  words: Words;
  icons: Readonly<Record<string, string>> = ICONS;
  /** A passing remark under the status, until the next thing happens. A calm one only informs. */
  notice: { readonly phrase: Phrase; readonly isCalm: boolean } | null = null;
  /** Lasts until the board shows something else. */
  sketch: Sketch | null = null;
  isReviewing = false;
  /** What takes a move that is made in a review, while nothing is sketched. */
  reviewAnswer?: () => Sketch["answer"];
  /** By ply, while a game is under review. */
  marks: ReadonlyMap<number, Mark> = new Map();

  readonly #spoken = el("div", { class: "unseen", "aria-live": "polite", "data-spoken": true });
  readonly #watchers: (() => void)[] = [];
  #wantsToChoose = false;
  #wantedLang: Settings["lang"];

  constructor(session: Session, options: Options, settings: Settings, words: Words) {
    this.session = session;
    this.options = options;
    this.settings = settings;
    this.words = words;
    this.#wantedLang = settings.lang;
    this.element.append(this.#spoken);
    let { signal } = session;
    session.watch(() => {
      if (signal.aborted) this.notice = this.sketch = null;
      ({ signal } = session);
      this.redraw();
    });
    session.listen(({ type }) => {
      if (type === "start") this.#wantsToChoose = false;
      if (type === "error") this.notice = null;
    });
  }

  get narrator(): Narrator {
    const { words, session } = this;
    return new Narrator(words, (side) => session.mode.name(side, words), this.settings.captions === "numbers");
  }

  get status(): Status {
    return this.session.mode.status(this.words, this.narrator);
  }

  /** Whether the first screen shows. */
  get isChoosing(): boolean {
    return this.#wantsToChoose || !this.session.started;
  }

  /** The choices on the first screen. */
  get setup(): Setup {
    return { ...this.settings, strength: currentStrength(this.session.library.store), fen: this.options.setup.fen };
  }

  /** On the first screen: the game that a tap on a piece would begin. */
  get offer(): Game | undefined {
    return this.isChoosing ? newGame(this.setup) : undefined;
  }

  /** What gets a move on the board in place of the game. */
  get answer(): Sketch["answer"] {
    return this.sketch ? this.sketch.answer : this.reviewAnswer?.();
  }

  /** The moves that can be made on the board as it is shown. */
  get choices(): Move[] {
    const { sketch, session } = this;
    if (this.answer) return legalMoves(session.shownPosition);
    return sketch?.trial || sketch?.position || this.isReviewing ? [] : session.choices;
  }

  /** The side that sits at the bottom of the board. */
  get bottom(): Side {
    const { offer, session } = this;
    const turns = !offer && session.mode.isFaceToFace && this.settings.turnBoard;
    const [own = "white"] = ownSides(offer ?? session.game);
    const side = turns ? session.replay.position.turn : own;
    return !offer && session.saved.flipped ? opponent(side) : side;
  }

  /** Where so many plies lead, by the numbers of the move list. */
  place(ply: number): string {
    const { status } = this.words;
    const last = this.session.replay.plies[ply - 1];
    return last ? status.afterMove[last.side](moveNumber(this.session.replay, ply)) : status.atStart;
  }

  /** Shows the first screen, or leaves it. The open game stays open behind it. */
  setChoosing(isChoosing: boolean): void {
    this.#wantsToChoose = isChoosing;
    this.sketch = null;
    this.remark(null);
  }

  /** Opens a game, or says that its mode could not be loaded. Returns whether it is open. */
  async open(game: Game, options?: { resumed: boolean }): Promise<boolean> {
    const prepared = this.session.prepare(game).then((mode) => (mode.usesPartWords ? this.fetchAllWords() : undefined));
    if (!(await this.load(prepared.then(() => true)))) return false;
    await this.session.open(game, options);
    return this.session.game.id === game.id;
  }

  /** Starts again with the same opponent, from the address's own start. */
  restart(): Promise<boolean> {
    const setup = { ...this.options.setup, ...this.session.mode.opponent() };
    return this.begin(setup.mode, this.options.date, setup);
  }

  /** Opens a new game in a mode. `wish` names which, for a mode that makes its own. */
  async begin(mode: Setup["mode"], wish?: string, setup = this.options.setup): Promise<boolean> {
    const plain = newGame({ ...setup, mode });
    const game = await this.load(this.session.prepare(plain).then((loaded) => loaded.make?.(wish, setup) ?? plain));
    return !!game && this.open(game);
  }

  /** While another game is on its way, the board takes no taps, which would go to the one that is leaving. */
  async whileOpening<Result>(opening: Result): Promise<Awaited<Result>> {
    this.element.ariaBusy = "true";
    try {
      return await opening;
    } finally {
      this.element.ariaBusy = null;
    }
  }

  /** Waits for code that is fetched on demand. That may fail, with no network or after a release. */
  async load<Loaded>(loading: Promise<Loaded>): Promise<Loaded | undefined> {
    try {
      return await loading;
    } catch {
      this.remark((words) => words.status.notLoaded);
      return undefined;
    }
  }

  /** Runs on every redraw. */
  watch(watcher: () => void): void {
    this.#watchers.push(watcher);
  }

  redraw(): void {
    for (const watcher of this.#watchers) watcher();
  }

  /** A text node that follows the language. */
  text(phrase: Phrase): Text {
    const node = new Text();
    this.watch(() => setText(node, phrase(this.words)));
    return node;
  }

  /** Gives an element an accessible name that follows the language. */
  named<E extends Element>(element: E, phrase: Phrase): E {
    this.watch(() => setAttributes(element, { "aria-label": phrase(this.words) }));
    return element;
  }

  /** Changes settings for this visit only. A language takes effect once its words have come. */
  async override({ lang, ...changes }: Partial<Settings>): Promise<void> {
    this.settings = { ...this.settings, ...changes };
    if (lang) await this.load(this.fetchAllWords(lang));
    this.redraw();
  }

  /** Fetches a language, with the words and icons of the parts, and takes it into use unless another is wanted by then. */
  async fetchAllWords(lang = this.#wantedLang): Promise<void> {
    this.#wantedLang = lang;
    const [words, { PART_ICONS }] = await Promise.all([loadWords(lang, true), import("./part-icons.ts")]).catch(
      (error) => {
        this.#wantedLang = this.settings.lang;
        throw error;
      },
    );
    if (lang !== this.#wantedLang) return this.fetchAllWords();
    this.words = words;
    this.icons = PART_ICONS;
    this.settings = { ...this.settings, lang };
  }

  /** Changes settings as the player's own choice, which is kept. */
  choose(changes: Partial<Settings>): void {
    saveSettings(this.session.library.store, changes);
    void this.override(changes);
  }

  /** Tells a screen reader. Each line is a new node, so that a repeated one is read again. */
  speak(line: string): void {
    this.#spoken.append(el("p", {}, line));
    if (this.#spoken.children.length > SPOKEN_LINES) this.#spoken.firstChild?.remove();
  }

  /** Shows and speaks a remark, or takes it away. */
  remark(phrase: Phrase | null, isCalm = false): void {
    this.notice = phrase && { phrase, isCalm };
    if (phrase) this.speak(phrase(this.words));
    this.redraw();
  }

  /** A remark that is no complaint. */
  tell(phrase: Phrase): void {
    this.remark(phrase, true);
  }

  draw(sketch: Sketch | null): void {
    this.sketch = sketch;
    this.redraw();
  }
}
