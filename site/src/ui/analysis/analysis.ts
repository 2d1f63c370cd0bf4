// The analysis board's panel. It takes the place of the players and the move list, also for a file with variations.

import { config } from "../../config.ts";
import { el, setAttributes } from "../../dom.ts";
import type { Place } from "../../game/variations.ts";
import { goTo } from "../../session/exploring.ts";
import { phrase } from "../../text/analysis.ts";
import type { Kit } from "../kit.ts";
import { createEditor } from "./editor.ts";
import { createEnginePanel } from "./engine-panel.ts";
import { createEntrance } from "./entrance.ts";
import { createNotes } from "./notes.ts";
import { steps } from "./steps.ts";
import { createTree } from "./tree.ts";
import "../../../styles/arrows.css";
import "../../../styles/analysis.css";
import "../../../styles/engine-panel.css";
import "../../../styles/notes.css";

export interface Analysis {
  /** Opens the shown position on the analysis board. */
  open(): Promise<void>;
  /** Returns to the game or the review that the analysis came from. */
  goBack(): Promise<void>;
  editPosition(): void;
}

export function create(kit: Kit): Analysis {
  const { screen, actions } = kit;
  const { session } = screen;
  const editor = createEditor(kit);
  const hasTree = () => session.mode.isBranching || session.game.moves.some((move) => move.variations);
  const isShown = () => hasTree() && !screen.isChoosing && !screen.isReviewing && !editor.isOpen;
  const isAnalysing = () => isShown() && !!session.mode.isBranching;

  const engine = config.analysis ? createEnginePanel(screen, isAnalysing) : undefined;
  const entrance = createEntrance(kit, () => engine?.turnOn());
  const notes = createNotes(screen, () => tree.focus());

  /** A file's variations are looked into on the analysis board. */
  function pick(place: Place, isMain: boolean): void {
    if (session.mode.isBranching) goTo(session, place);
    else if (isMain) session.browse(place.length);
    else if (actions.exists("analysis")) void entrance.open(place);
  }

  const tree = createTree(screen, { isShown, pick, openNotes: () => isAnalysing() && notes.open() });
  const element = el("section", { class: "analysis" });
  const row = steps(kit, { element, isShown, pick, notesButton: notes.button });
  element.append(el("div", {}, ...(engine ? [engine.element] : []), tree.element, row));
  screen.named(
    element,
    phrase((words) => words.tree.name),
  );
  screen.element.querySelector(":scope > .status")?.after(element);

  screen.watch(() => {
    element.hidden = !isShown();
    setAttributes(screen.element, { "data-tree": isShown(), "data-analysing": isAnalysing() });
    tree.draw();
  });

  return { open: () => entrance.open(), goBack: entrance.goBack, editPosition: editor.open };
}
