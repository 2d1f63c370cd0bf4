// The views that are fetched when they are first wanted.

import { config } from "../config.ts";
import type { Move } from "../rules/index.ts";
import type { Action, Command, Question } from "../session/mode.ts";
import type { Analysis } from "./analysis/analysis.ts";
import type { Kit } from "./kit.ts";
import type { Screen } from "./screen.ts";

export interface Parts {
  readonly commands: Partial<Record<Action, Command>>;
  /** Returns whether the player says yes. */
  ask(question: Question): Promise<boolean | undefined>;
  /** Whether the coach stops this move, to ask first. It helps only where a hint may be had. */
  holdsBack(move: Move): boolean;
}

type Fetch<Part> = () => Promise<{ create(kit: Kit): Part }>;
type Load<Part> = () => Promise<Part | undefined>;

const fetchMenu = () => import("./menu.ts");
const fetchDialogs = () => import("./dialog.ts");
const fetchEnding = () => import("./ending.ts");

export function createParts(screen: Screen, kit: () => Kit): Parts {
  const { session } = screen;

  /** Builds a part once. */
  function part<Part>(fetchPart: Fetch<Part>): Load<Part> {
    let built: Part | undefined;
    return async () => {
      const [module] = (await screen.load(Promise.all([fetchPart(), screen.fetchAllWords()]))) ?? [];
      built ??= module?.create(kit());
      screen.redraw();
      return built;
    };
  }

  /** A part that acts on the open game. A press comes to nothing if another game opens while the part is fetched. */
  function gamePart<Part>(fetchPart: Fetch<Part>): Load<Part> {
    const load = part(fetchPart);
    return async () => {
      const { id } = session.game;
      const built = await load();
      return session.game.id === id ? built : undefined;
    };
  }

  const command = (load: Load<() => unknown>): Command => ({ run: async () => (await load())?.() });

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
  let hasEnding = false;
  whenever(
    () => session.game.playedAt || session.game.result || session.mode.isExercise,
    async () => {
      const [ending] = await Promise.all([fetchEnding(), fetchMenu(), fetchDialogs(), screen.fetchAllWords()]).catch(
        () => [],
      );
      if (!hasEnding) ending?.create(kit());
      hasEnding ||= !!ending;
      screen.redraw();
    },
  );

  const loadAnalysis = gamePart(() => import("./analysis/analysis.ts"));
  whenever(() => session.mode.isBranching || session.game.moves.some((move) => move.variations), loadAnalysis);
  const ofAnalysis = (name: keyof Analysis) => ({ run: async () => (await loadAnalysis())?.[name]() });
  whenever(
    () => config.computer && (screen.settings.offline || (!config.api && session.started)),
    part(() => import("./device/keeper.ts")),
  );

  const loadReview = gamePart(() => import("./learn/review.ts"));
  const review = { run: async () => (await loadReview())?.open() };
  const loadLinks = gamePart(() => import("./share.ts"));
  const loadCalendar = part(() => import("./exercises/calendar.ts"));
  const loadQuestions = gamePart(fetchDialogs);
  return {
    commands: {
      invite: command(part(() => import("./friend/invite.ts"))),
      joinWithName: command(gamePart(() => import("./friend/join.ts"))),
      share: { run: async () => (await loadLinks())?.("invitation") },
      privateLink: { run: async () => (await loadLinks())?.("private") },
      shareResult: { run: async () => (await loadLinks())?.("result") },
      calendar: { run: async () => (await loadCalendar())?.open() },
      anotherPuzzle: { run: async () => (await loadCalendar())?.another() },
      hint: { ...command(gamePart(() => import("./learn/hint.ts"))), isReady: () => session.choices.length > 0 },
      review,
      findOut: review,
      backToReview: { run: async () => (await loadReview())?.goBack() },
      analysis: ofAnalysis("open"),
      editPosition: ofAnalysis("editPosition"),
      backToGame: ofAnalysis("goBack"),
      playOn: command(gamePart(() => import("./learn/play-on.ts"))),
      exportGame: command(gamePart(() => import("./files/export.ts"))),
      importGame: command(part(() => import("./files/import.ts"))),
      myGames: command(part(() => import("./history/my-games.ts"))),
      menu: command(part(fetchMenu)),
    },
    ask: async (question) => (await loadQuestions())?.(question),
    holdsBack: (move) => isCoaching() && session.mode.actions().includes("hint") && coach?.(move) === true,
  };
}
