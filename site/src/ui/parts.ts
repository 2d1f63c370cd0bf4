// The views that are fetched when they are first wanted.

import { config } from "../config.ts";
import type { Move } from "../rules/index.ts";
import type { Action, Command, Question } from "../session/mode.ts";
import type { Analysis } from "./analysis/analysis.ts";
import type { Kit } from "./kit.ts";
import type { Screen } from "./screen.ts";

export interface Parts {
  readonly commands: Partial<Record<Action, Command>>;
  hint(): Promise<unknown>;
  /** Returns whether the player says yes. */
  ask(question: Question): Promise<boolean>;
  /** Whether the coach stops this move, to ask first. It helps only where a hint may be had. */
  holdsBack(move: Move): boolean;
}

type Fetch<Part> = () => Promise<{ create(kit: Kit): Part }>;

const fetchMenu = () => import("./menu.ts");
const fetchEnding = () => import("./ending.ts");

export function createParts(screen: Screen, kit: () => Kit): Parts {
  /** Builds a part once. */
  function part<Part>(fetchPart: Fetch<Part>): () => Promise<Part | undefined> {
    let built: Part | undefined;
    return async () => {
      const [module] = (await screen.load(Promise.all([fetchPart(), screen.fetchAllWords()]))) ?? [];
      built ??= module?.create(kit());
      screen.redraw();
      return built;
    };
  }

  function command(fetchPart: Fetch<() => unknown>): { run(): Promise<unknown> } {
    const load = part(fetchPart);
    return { run: async () => (await load())?.() };
  }

  /** Calls back each time a condition becomes true. */
  function whenever(condition: () => unknown, act: () => void): void {
    let held = false;
    screen.watch(() => {
      const begins = !!condition() && !held;
      held = !!condition();
      if (begins) act();
    });
  }

  const isCoaching = () => screen.settings.coach && !screen.options.hidden.includes("coach");
  const loadCoach = part(() => import("./learn/coach.ts"));
  let coach: Parts["holdsBack"] | undefined;
  whenever(isCoaching, async () => {
    coach = await loadCoach();
    if (!coach) void screen.override({ coach: false });
  });

  // These come once a game is under way, so that they are there if the network goes. The status does without them.
  const { session } = screen;
  let hasEnding = false;
  whenever(
    () => session.game.playedAt || session.game.result || session.mode.isExercise,
    async () => {
      const [ending] = await Promise.all([
        fetchEnding(),
        fetchMenu(),
        import("./dialog.ts"),
        screen.fetchAllWords(),
      ]).catch(() => []);
      if (!hasEnding) ending?.create(kit());
      hasEnding ||= !!ending;
      screen.redraw();
    },
  );

  const loadAnalysis = part(() => import("./analysis/analysis.ts"));
  whenever(() => session.mode.isBranching || session.game.moves.some((move) => move.variations), loadAnalysis);
  const ofAnalysis = (name: keyof Analysis) => ({ run: async () => (await loadAnalysis())?.[name]() });
  whenever(
    () => config.computer && (screen.settings.offline || (!config.api && session.started)),
    part(() => import("./device/keeper.ts")),
  );

  const loadReview = part(() => import("./learn/review.ts"));
  const review = { run: async () => (await loadReview())?.open() };
  const loadLinks = part(() => import("./share.ts"));
  const loadCalendar = part(() => import("./exercises/calendar.ts"));
  return {
    commands: {
      invite: command(() => import("./friend/invite.ts")),
      joinWithName: command(() => import("./friend/join.ts")),
      share: { run: async () => (await loadLinks())?.("invitation") },
      privateLink: { run: async () => (await loadLinks())?.("private") },
      shareResult: { run: async () => (await loadLinks())?.("result") },
      calendar: { run: async () => (await loadCalendar())?.open() },
      anotherPuzzle: { run: async () => (await loadCalendar())?.another() },
      review,
      findOut: review,
      backToReview: { run: async () => (await loadReview())?.goBack() },
      analysis: ofAnalysis("open"),
      editPosition: ofAnalysis("editPosition"),
      backToGame: ofAnalysis("goBack"),
      playOn: command(() => import("./learn/play-on.ts")),
      exportGame: command(() => import("./files/export.ts")),
      importGame: command(() => import("./files/import.ts")),
      myGames: command(() => import("./history/my-games.ts")),
      menu: command(fetchMenu),
    },
    async ask({ text, yes }) {
      const dialogs = await screen.load(import("./dialog.ts"));
      return !!(await dialogs?.confirm(screen, text, yes));
    },
    hint: command(() => import("./learn/hint.ts")).run,
    holdsBack: (move) => isCoaching() && session.mode.actions().includes("hint") && coach?.(move) === true,
  };
}
