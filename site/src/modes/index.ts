import { config } from "../config.ts";
import { MODES, type ModeName } from "../game/game.ts";
import type { Mode } from "../session/mode.ts";
import type { LoadMode, Session } from "../session/session.ts";
import * as computer from "./computer.ts";

export const isOffered = (mode: ModeName): boolean =>
  mode === "computer" ? config.computer : mode !== "friend" || !!config.api;

export const OFFERED_MODES = MODES.filter(isOffered);

/** The modes that a tap on a piece can begin. */
export const TAP_MODES = (["computer", "two"] as const).filter(isOffered);

const MODULES: Record<ModeName, () => Promise<{ create(session: Session): Mode }>> = {
  // Nearly every visit begins with this one, and it compresses better as part of the page's own script.
  computer: async () => computer,
  two: () => import("./two.ts"),
  friend: () => import("./friend.ts"),
  puzzle: () => import("./puzzle.ts"),
  learn: () => import("./learn.ts"),
  analysis: () => import("./analysis.ts"),
  imported: () => import("./imported.ts"),
};

export const loadMode: LoadMode = async (name, session) => (await MODULES[name]()).create(session);
