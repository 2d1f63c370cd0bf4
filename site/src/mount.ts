// Wires a session to its views. The home page and the embed both begin here.

import { type Address, addressKey } from "./address.ts";
import { config } from "./config.ts";
import { newGame, type Setup } from "./game/game.ts";
import { startOf } from "./game/replay.ts";
import { movesOf } from "./game/tree.ts";
import { applyLook } from "./look.ts";
import { isOffered, loadMode, OFFERED_MODES, TAP_MODES } from "./modes/index.ts";
import type { GameEvent } from "./session/events.ts";
import { Session } from "./session/session.ts";
import { among } from "./storage/fields.ts";
import { openLibrary } from "./storage/open.ts";
import { currentStrength, isUsedToLevel3 } from "./storage/results.ts";
import { loadSettings, type Settings } from "./storage/settings.ts";
import { loadWords } from "./text/words.ts";
import { assemble } from "./ui/assemble.ts";
import { type Options, Screen } from "./ui/screen.ts";

const HOUR_MS = 3_600_000;

export interface MountOptions extends Partial<Pick<Options, "hidden" | "shareUrl">> {
  readonly address: Address;
  /** Without it nothing outlasts the visit. */
  readonly storage: Storage | undefined;
  /** Where the rules stand, or "" for this page. */
  readonly rulesPage: string;
  /** Hears all that happens. A game may start before `mountGame` has finished. */
  onEvent(event: GameEvent): void;
}

/** Fills the element `#game`, which must have a size of its own. */
export async function mountGame({ address, storage, onEvent, hidden = [], ...page }: MountOptions): Promise<Screen> {
  const library = await openLibrary(storage);
  // Partners and links are promised level 3. On the home page a new player meets the opponent that adapts.
  const isPromised = config.embedded || address.mode === "computer" || address.player || address.fen;
  const stored = loadSettings(library.store, isPromised || isUsedToLevel3(library.store) ? 3 : "auto");
  const setup = { ...setupFrom(address, stored), strength: currentStrength(library.store) };
  const session = new Session(library, addressKey(address), loadMode, newGame(setup));
  session.listen(onEvent);

  const settings = settingsFor(address, setup, stored);
  const isModeFixed = !!address.mode || hidden.includes("opponent");
  const options = { ...page, setup, isModeFixed, date: address.date, hidden };
  const screen = new Screen(session, options, settings, await loadWords(settings.lang));
  assemble(screen);
  screen.watch(() => {
    const { headline, callsPlayer } = screen.status;
    document.title = callsPlayer ? `● ${headline} – Dam` : screen.words.title;
    applyLook(screen.settings);
  });

  // Building the views and drawing them are two tasks, so that neither holds up a slow phone for long.
  await new Promise((next) => setTimeout(next));
  await openFirstGame(screen, address);
  document.getElementById("game")?.replaceChildren(screen.element);
  screen.redraw();

  if (address.ignored.includes("fen")) {
    session.emit({ type: "error", code: "bad-fen" });
    screen.remark((words) => words.status.badFen);
  }
  if (address.ignored.includes("game") || address.key === "") screen.remark((words) => words.status.badLink);
  // A page that returns from the back-forward cache has missed its storage events.
  for (const type of ["storage", "pageshow"]) addEventListener(type, () => session.follow());
  if (config.computer) setTimeout(() => session.attendToUnsent());
  return screen;
}

/** Opens the game that a link names, or the one that the address last showed. With neither, a fixed mode begins. */
async function openFirstGame(screen: Screen, address: Address): Promise<unknown> {
  const { library } = screen.session;
  const { setup, isModeFixed, hidden } = screen.options;
  const shown = library.shownAt(addressKey(address))?.game;
  const links = config.api && address.game && (await screen.load(import("./engine/linked-game.ts")));
  if (links && address.game)
    return screen.open(links.linkedGame(library, address.game, address.key, shown), { resumed: true });

  // An address for the puzzle or with moves means just that, but a game that the player has just gone on to stays.
  const isOld = Date.now() - (shown?.playedAt ?? 0) > HOUR_MS;
  const wantsPuzzle = address.mode === "puzzle" && (address.date || isOld);
  const wantsMoves = address.moves && isOld && !`${movesOf(shown?.moves ?? [])}`.startsWith(address.moves);
  const isStale = wantsPuzzle || wantsMoves || (hidden.includes("opponent") && shown?.mode !== setup.mode);
  if (shown && isOffered(shown.mode) && !isStale) return screen.open(shown, { resumed: true });
  return (isModeFixed || address.moves) && screen.restart();
}

/** The game that an address asks for. From a position, the player has the move unless it says otherwise. */
const setupFrom = ({ mode, level, player, fen, moves }: Address, stored: Settings): Setup => ({
  mode: moves ? "analysis" : (mode ?? OFFERED_MODES[0] ?? "two"),
  level: level ?? stored.level,
  player: player ?? startOf(fen ?? null).turn,
  fen: fen ?? null,
  moves,
});

/** What an address says holds for this visit, before the player's own settings. */
const settingsFor = (address: Address, setup: Setup, stored: Settings): Settings => ({
  ...stored,
  lang: address.lang ?? stored.lang,
  theme: address.theme ?? stored.theme,
  mode:
    among(TAP_MODES, address.mode ?? (address.level || address.player ? "computer" : stored.mode)) ??
    TAP_MODES[0] ??
    "two",
  level: setup.level,
  player: address.player || address.fen ? setup.player : stored.player,
});
