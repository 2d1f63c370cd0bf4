import { replay } from "../game/replay.ts";
import { asText, attempt } from "./fields.ts";
import { awaitsServer, fromFields, type SavedGame, toFields } from "./saved-game.ts";
import type { Store } from "./store.ts";

/** A file of this many games is still small enough to be opened again. */
export const MAX_GAMES = 600;

/** Every game on the device, by id, and the game that each address last showed. */
export class Library {
  readonly store: Store;

  constructor(store: Store) {
    this.store = store;
  }

  /** Undefined if the game is gone or cannot be played through. */
  get(id: string): SavedGame | undefined {
    const saved = this.#read(id);
    return saved && attempt(() => replay({ ...saved.game, moves: saved.line ?? [] }, replay(saved.game))) && saved;
  }

  has(id: string): boolean {
    return "game" in this.store.read("game", id);
  }

  /** Newest first. It is quick, because it does not play the games through. */
  all(): SavedGame[] {
    const time = ({ game }: SavedGame) => game.playedAt ?? game.startedAt;
    const games = this.store.names("game").flatMap((id) => this.#read(id) ?? []);
    return games.sort((a, b) => time(b) - time(a));
  }

  /** The games that somebody has played, newest first. */
  played(): SavedGame[] {
    return this.all().filter(({ game }) => game.playedAt);
  }

  put(saved: SavedGame): void {
    const { id } = saved.game;
    if (!this.has(id)) this.#makeRoom();
    this.store.write("game", id, toFields(saved));
  }

  remove(id: string): void {
    this.store.remove("game", id);
  }

  removeIfUnplayed(id: string): void {
    const saved = this.#read(id);
    if (saved && !saved.game.playedAt && !awaitsServer(saved)) this.remove(id);
  }

  isSaved(id: string): boolean {
    return this.store.isSaved("game", id);
  }

  shownAt(address: string): SavedGame | undefined {
    return this.get(asText(this.store.read("address", address).id) ?? "");
  }

  /** Has the game's address remember it. */
  bookmark({ game, address }: SavedGame): void {
    this.store.write("address", address, { id: game.id });
  }

  #read(id: string): SavedGame | undefined {
    return fromFields(id, this.store.read("game", id));
  }

  /** Games that nobody played go first, then the oldest finished ones, and last those that go on. */
  #makeRoom(): void {
    if (this.store.names("game").length < MAX_GAMES) return;
    const worth = (saved: SavedGame) => {
      if (!saved.game.playedAt) return 0;
      return saved.game.result && !awaitsServer(saved) ? 1 : 2;
    };
    const ranked = this.all().sort((a, b) => worth(b) - worth(a));
    for (const { game, address } of ranked.slice(MAX_GAMES - 1)) {
      this.remove(game.id);
      if (this.store.read("address", address).id === game.id) this.store.remove("address", address);
    }
  }
}
