import { setImmediate as tick } from "node:timers/promises";
import { test as base, expect } from "@playwright/test";
import { newGame } from "../../src/game/game.ts";
import { movesOf } from "../../src/game/tree.ts";
import { create as computer } from "../../src/modes/computer.ts";
import { loadMode } from "../../src/modes/index.ts";
import { create as learn } from "../../src/modes/learn.ts";
import { create as puzzle } from "../../src/modes/puzzle.ts";
import { findMove } from "../../src/rules/index.ts";
import { Session } from "../../src/session/session.ts";
import { openLibrary } from "../../src/storage/open.ts";
import { resultsAt } from "../../src/storage/results.ts";
import { Narrator } from "../../src/text/narrator.ts";
import { loadWords } from "../../src/text/words.ts";
import { MemoryStorage } from "./storage.ts";

export { expect };

const words = await loadWords("nb", true);

export const SETUP = { mode: "computer", level: 1, player: "white", fen: null };

/** The way to the real server. Every request and every pause waits here, until the test lets it through. */
class Network {
  waiting = [];
  #fetch = globalThis.fetch;

  constructor() {
    globalThis.fetch = (url, options) =>
      new Promise((resolve, reject) => this.waiting.push({ url, options, resolve, reject }));
  }

  pause = () => new Promise((resolve) => this.waiting.push({ resolve }));

  /** Lets one through. A fault is "refused", "lost" (the server acts, but no answer comes), or a Response to give. */
  async step(fault = undefined, index = 0) {
    const [{ url, options, resolve, reject }] = this.waiting.splice(index, 1);
    if (!url || fault instanceof Response) resolve(fault);
    else if (fault === "refused") reject(new TypeError("refused"));
    else {
      const response = await this.#fetch(new URL(url, DAM_CONFIG.api), options);
      const json = await response.json();
      if (fault === "lost") reject(new TypeError("lost"));
      else resolve({ ok: response.ok, status: response.status, headers: response.headers, json: async () => json });
    }
    await tick();
    if (fault instanceof Response) while (!fault.bodyUsed) await tick();
    await tick();
  }

  async settle() {
    while (this.waiting.length > 0) await this.step();
  }

  async read(id) {
    return (await this.#fetch(`${DAM_CONFIG.api}/games/${id}`)).json();
  }

  close() {
    globalThis.fetch = this.#fetch;
  }
}

/** A page without its views. */
export class Tab {
  events = [];

  static async open(network, storage, address = "[]") {
    const tab = new Tab();
    const waits = { beat: async () => {}, rest: network.pause };
    const paused = {
      computer: (session) => computer(session, waits),
      puzzle: (session) => puzzle(session, network.pause),
      learn: (session) => learn(session, network.pause),
    };
    const load = async (name, session) => paused[name]?.(session) ?? loadMode(name, session);
    // A closed tab's requests may still be answered, but it can no longer touch the storage.
    const own = new Proxy(storage, {
      get: (_, name) => (tab.isClosed ? () => null : (storage[name]?.bind?.(storage) ?? storage[name])),
    });
    tab.library = await openLibrary(own);
    tab.session = new Session(tab.library, address, load, newGame(SETUP));
    tab.session.listen((event) => tab.isClosed || tab.events.push(event));
    const shown = tab.library.shownAt(address);
    if (shown) await tab.session.open(shown.game, { resumed: true });
    await tab.session.attendToUnsent();
    return tab;
  }

  close() {
    this.isClosed = true;
  }

  begin(setup = {}) {
    return this.session.open(newGame({ ...SETUP, ...setup }));
  }

  /** Opens a game that its mode makes, such as a day's puzzle. */
  async make(mode, wish, setup) {
    const made = await (await this.session.prepare({ mode })).make(wish, setup);
    await this.session.open(made);
  }

  play(...moves) {
    for (const move of moves) this.session.play(findMove(this.session.shownPosition, move));
  }

  run(command) {
    return this.session.mode.commands[command].run();
  }

  get moves() {
    return movesOf(this.session.game.moves);
  }

  get status() {
    return this.session.mode.status(words, new Narrator(words, String, false));
  }

  results(level = 1) {
    return resultsAt(this.library.store, level);
  }

  heard(type) {
    return this.events.filter((event) => event.type === type);
  }
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  network: async ({}, use) => {
    const network = new Network();
    await use(network);
    network.close();
  },
  // biome-ignore lint/correctness/noEmptyPattern: as above.
  storage: ({}, use) => use(new MemoryStorage()),
  tab: async ({ network, storage }, use) => use(await Tab.open(network, storage)),
});
