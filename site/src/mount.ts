import type { Address } from "./address.ts";
import { config } from "./config.ts";
import { el } from "./dom.ts";
import type { GameEvent } from "./game/events.ts";
import { type Game, MODES, newGame, rematchOf, type Setup } from "./game/game.ts";
import { Table } from "./game/table.ts";
import { parseFen } from "./rules/index.ts";
import { SavedGames } from "./storage/games.ts";
import { loadSettings, type Settings } from "./storage/settings.ts";
import { controls } from "./ui/controls.ts";
import { frame } from "./ui/frame.ts";
import { createLearning, type Learning } from "./ui/learning.ts";
import { createMenu } from "./ui/menu.ts";
import { moveList } from "./ui/move-list.ts";
import { createPlay } from "./ui/play.ts";
import { Screen } from "./ui/screen.ts";
import { seat } from "./ui/seats.ts";
import { addSounds } from "./ui/sounds.ts";
import { createStart } from "./ui/start.ts";
import { status } from "./ui/status.ts";
import { typing } from "./ui/typing.ts";

export type Appearance = Pick<Settings, "lang" | "theme">;

export interface MountOptions {
  readonly address: Address;
  /** Hears all that happens. A game may start before `mountGame` returns. */
  onEvent?(event: GameEvent): void;
}

export interface MountedGame {
  /** Changes the look for this visit, and keeps the game. */
  setAppearance(appearance: Partial<Appearance>): void;
  /** Starts again at once with the same opponent, without asking and without taking the focus. */
  restart(): void;
}

/** Fills a container, which must have a size of its own, with the game. One document holds one game. */
export function mountGame(container: HTMLElement, { address, onEvent }: MountOptions): MountedGame {
  const setup = setupFrom(address);
  const saved = new SavedGames(address);
  const table = new Table(saved, newGame({ ...setup, mode: "two" }));
  const screen = new Screen(table);
  if (onEvent) table.listen(onEvent);

  const { lang = screen.settings.lang, theme = screen.settings.theme } = address;
  const player = address.player || address.fen ? setup.player : screen.settings.player;
  screen.override({ lang, theme, level: setup.level, player });
  assemble(screen, saved, address, setup);
  container.classList.add("dam-room");
  container.replaceChildren(screen.element);

  const resumed = saved.latest(config.api ? MODES : ["two"]);
  if (resumed) table.start(resumed, true);
  else if (address.mode) table.start(newGame(setup));
  else screen.redraw();

  if (address.ignored.includes("fen")) {
    table.emit({ type: "error", code: "bad-fen" });
    screen.remark((words) => words.status.badFen);
  }

  return {
    setAppearance: (appearance) => screen.override(appearance),
    restart: () => table.start(nextGame(table, setup)),
  };
}

/** The game that an address asks for. From a position, the player has the move unless it says otherwise. */
function setupFrom({ mode, level, player, fen }: Address): Setup {
  return {
    mode: mode ?? (config.api ? "computer" : "two"),
    level: level ?? loadSettings().level,
    player: player ?? parseFen(fen ?? "")?.turn ?? "white",
    fen: fen ?? null,
  };
}

/** The same opponent, from the address's own start. An imported game has no opponent to keep. */
const nextGame = ({ started, game }: Table, setup: Setup): Game =>
  newGame(started && !game.source ? { ...game, fen: setup.fen } : setup);

function assemble(screen: Screen, saved: SavedGames, address: Address, setup: Setup): void {
  const { table } = screen;
  const play = createPlay(screen, (move) => learning.holdsBack(move));
  const { board } = play;
  const openMenu = () => menu.showModal();
  const start = createStart(screen, { board, saved, address, openMenu });
  const learning: Learning = createLearning({ screen, board, begin: start.begin });
  const menu = createMenu(screen, { ...learning, opponent: start.open });
  const startAnew = () => (address.mode ? start.begin(nextGame(table, setup)) : start.open());
  const rematch = () => start.begin(rematchOf(table.game, table.replay));
  addSounds(screen);

  screen.element.append(
    el("p", { class: "brand", "aria-hidden": "true" }, "Dam"),
    start.element,
    seat(screen, "top"),
    frame(screen, board),
    seat(screen, "bottom"),
    status(screen, board),
    typing(screen, play),
    moveList(screen),
    controls(screen, board, { ...learning, rematch, newGame: startAnew, menu: openMenu }),
    menu,
  );
  screen.watch(() => {
    document.title = screen.words.title;
    document.documentElement.lang = screen.settings.lang;
    document.documentElement.dataset.theme = screen.settings.theme;
  });
}
