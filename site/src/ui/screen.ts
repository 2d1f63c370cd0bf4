import type { Arrow } from "../board/board.ts";
import { el, setAttributes, setText } from "../dom.ts";
import type { Fault, Ply } from "../game/game.ts";
import type { Table } from "../game/table.ts";
import { opponent, type Side } from "../squares.ts";
import { loadSettings, type Settings, saveSettings } from "../storage/settings.ts";
import { en } from "../text/en.ts";
import { Narrator } from "../text/narrator.ts";
import { nb, type Words } from "../text/nb.ts";

const WORDS = { nb, en };
/** Spoken lines stay long enough to be read out, but do not pile up. */
const SPOKEN_LINES = 4;

/** Picks a text from the table of the current language. */
export type Phrase = (words: Words) => string;

/** What a hint or the coach draws on the board. */
export interface Sketch {
  readonly arrow: Arrow;
  /** A move that is shown as if it had been made. */
  readonly trial?: Ply;
}

/** What every part of the screen shares. A part builds its elements once, and `watch`es the rest. */
export class Screen {
  readonly table: Table;
  readonly element = el("div", { class: "dam" });
  settings = loadSettings();
  /** A passing remark under the status, until the next thing happens. */
  notice: Phrase | null = null;
  /** Whether that remark only informs. */
  isNoticeCalm = false;
  /** Lasts until the board shows something else. */
  sketch: Sketch | null = null;
  /** By ply, while a game is under review. */
  faults: ReadonlyMap<number, Fault> = new Map();

  readonly #spoken = el("div", { class: "unseen", "aria-live": "polite", "data-spoken": true });
  readonly #watchers: (() => void)[] = [];

  constructor(table: Table) {
    this.table = table;
    this.element.append(this.#spoken);
    let { moment } = table;
    table.watch(() => {
      if (moment !== table.moment) this.notice = this.sketch = null;
      ({ moment } = table);
      this.redraw();
    });
    table.listen(() => {
      this.notice = null;
    });
  }

  get words(): Words {
    return WORDS[this.settings.lang];
  }

  get narrator(): Narrator {
    return new Narrator(this.words, this.table.game, this.settings.captions === "numbers");
  }

  /** The side that sits at the bottom of the board. */
  get bottom(): Side {
    const { game, replay } = this.table;
    const turning = this.settings.turnBoard ? replay.position.turn : "white";
    const side = game.mode === "computer" ? game.player : turning;
    return game.flipped ? opponent(side) : side;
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

  /** Changes settings for this visit only. */
  override(changes: Partial<Settings>): void {
    this.settings = { ...this.settings, ...changes };
    this.redraw();
  }

  /** Changes settings as the player's own choice, which is kept. */
  choose(changes: Partial<Settings>): void {
    saveSettings(changes);
    this.override(changes);
  }

  /** Tells a screen reader. Each line is a new node, so that a repeated one is read again. */
  speak(line: string): void {
    this.#spoken.append(el("p", {}, line));
    if (this.#spoken.children.length > SPOKEN_LINES) this.#spoken.firstChild?.remove();
  }

  /** Shows and speaks a remark, or takes it away. */
  remark(notice: Phrase | null, isCalm = false): void {
    this.notice = notice;
    this.isNoticeCalm = isCalm;
    if (notice) this.speak(notice(this.words));
    this.redraw();
  }

  /** A remark that is no complaint. */
  tell(notice: Phrase): void {
    this.remark(notice, true);
  }

  draw(sketch: Sketch | null): void {
    this.sketch = sketch;
    this.redraw();
  }
}
