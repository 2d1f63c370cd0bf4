// Setting up a position, to analyse or to play. The game that was open stays as it is.

import { kindOf } from "../../board/grid.ts";
import { button, type Child, el, enable, setAttributes, setText } from "../../dom.ts";
import { newAnalysis } from "../../game/analysis.ts";
import type { Game } from "../../game/game.ts";
import { replay, startOf } from "../../game/replay.ts";
import { flawIn } from "../../rules/flaw.ts";
import { formatFen, type Position } from "../../rules/index.ts";
import { saveAnalysis } from "../../session/exploring.ts";
import { type Piece, type Pieces, SIDES, type Side, type Square } from "../../squares.ts";
import { analysisWords, phrase } from "../../text/analysis.ts";
import type { Phrase } from "../../text/words.ts";
import { ICONS, icon } from "../icons.ts";
import type { Kit } from "../kit.ts";
import { gameOnFrom } from "../learn/play-on.ts";
import { PART_ICONS } from "../part-icons.ts";
import { createEditorBoard, KINDS } from "./editor-board.ts";
import "../../../styles/editor.css";

const ERASER = "M19.5 19.5H9l-5-5 10-10 6.5 6.5-8.5 8.5M8.5 10l6.5 6.5";

interface Editor {
  readonly isOpen: boolean;
  /** Begins from the shown position. */
  open(): void;
}

export function createEditor({ screen, board, actions }: Kit): Editor {
  const { session } = screen;
  const pieces = new Map<Square, Piece>();
  let turn: Side = "white";
  let tool: Piece | undefined = KINDS[0];
  let triedLightSquare = false;

  const position = (): Position => ({ pieces, turn, quietPlies: 0 });

  function changed(isRefused = false): void {
    triedLightSquare = isRefused;
    screen.redraw();
  }

  const view = createEditorBoard(screen, { pieces, tool: () => tool, changed, refused: () => changed(true) });

  function setUp(from: { readonly pieces: Pieces; readonly turn: Side }): void {
    pieces.clear();
    for (const [square, piece] of from.pieces) pieces.set(square, piece);
    turn = from.turn;
    changed();
  }

  function open(): void {
    board.cancel();
    board.element.replaceWith(view.grid.element);
    element.hidden = false;
    setUp(session.shownPosition);
    view.grid.focus();
  }

  function close(): void {
    view.grid.element.replaceWith(board.element);
    element.hidden = true;
  }

  function cancel(): void {
    close();
    screen.redraw();
    board.focus();
  }

  function asAnalysis(): Game {
    const fen = formatFen(position());
    return newAnalysis(fen === formatFen(startOf(null)) ? null : fen);
  }

  async function analyse(): Promise<void> {
    const analysis = asAnalysis();
    // Setting up is work, so the position is kept before it has a move.
    const kept = { ...analysis, playedAt: analysis.fen ? Date.now() : null };
    saveAnalysis(session, kept, screen.bottom);
    if (await screen.open(kept)) board.focus();
  }

  async function play(): Promise<void> {
    const start = asAnalysis();
    if (await screen.open(gameOnFrom(start, replay(start), 0, screen.setup))) board.focus();
  }

  function radio(name: string, isChosen: () => boolean, choose: () => void, ...looks: Child[]): HTMLElement {
    const input = el("input", { type: "radio", name });
    input.addEventListener("change", () => {
      choose();
      changed();
    });
    screen.watch(() => {
      input.checked = isChosen();
    });
    return el("label", {}, input, ...looks);
  }

  function toolOption(piece: Piece | undefined): HTMLElement {
    const name = screen.text((words) =>
      piece ? words.board.kinds[piece.side][piece.king ? "king" : "man"] : analysisWords(words).editor.erase,
    );
    const look = piece
      ? el("span", { class: "token" }, el("span", { class: "piece", "data-kind": kindOf(piece) }))
      : icon(ERASER);
    return radio(
      "tool",
      () => tool === piece,
      () => (tool = piece),
      look,
      el("span", { class: "unseen" }, name),
    );
  }

  const turnOption = (side: Side) =>
    radio(
      "turn",
      () => turn === side,
      () => (turn = side),
      screen.text((words) => words.status.turn[side]),
    );

  const group = (name: "tool" | "turn", options: HTMLElement[]) =>
    screen.named(
      el("div", { class: `${name}s`, role: "radiogroup" }, ...options),
      phrase((words) => words.editor[name]),
    );

  const control = (label: Phrase, drawing: string, act: () => void) =>
    button("control", act, icon(drawing), el("span", {}, screen.text(label)));

  const playButton = control((words) => words.actions.playOn, PART_ICONS.playOn, play);
  const analyseButton = control(
    phrase((words) => words.editor.analyse),
    PART_ICONS.analysis,
    analyse,
  );
  analyseButton.classList.add("primary");
  playButton.hidden = !actions.exists("playOn");
  const message = el("p", { class: "editor-message", "aria-live": "polite" });
  const keys = el("p", { id: "editor-keys", hidden: true }, screen.text(phrase((words) => words.editor.keys)));
  const element = el(
    "section",
    { class: "editor", hidden: true },
    group("tool", [...KINDS, undefined].map(toolOption)),
    group("turn", SIDES.map(turnOption)),
    message,
    keys,
    el(
      "div",
      { class: "controls" },
      control((words) => words.actions.cancel, ICONS.close, cancel),
      control(
        phrase((words) => words.editor.clear),
        PART_ICONS.remove,
        () => setUp({ pieces: new Map(), turn }),
      ),
      control(
        phrase((words) => words.editor.reset),
        PART_ICONS.rematch,
        () => setUp(startOf(null)),
      ),
      playButton,
      analyseButton,
    ),
  );
  screen.element.append(
    screen.named(
      element,
      phrase((words) => words.editor.name),
    ),
  );
  setAttributes(
    screen.named(view.grid.element, (words) => words.board.name),
    { "aria-describedby": keys.id },
  );

  screen.element.addEventListener("keydown", ({ key }) => key === "Escape" && !element.hidden && cancel());
  session.listen(({ type }) => type === "start" && !element.hidden && close());

  screen.watch(() => {
    setAttributes(screen.element, { "data-editing": !element.hidden });
    if (element.hidden) return;
    const { editor } = analysisWords(screen.words);
    const flaw = flawIn(position());
    const square = flaw?.square ? screen.narrator.square(flaw.square) : "";
    const complaint = triedLightSquare
      ? editor.lightSquare
      : flaw && editor.flaws[flaw.kind](screen.words.sides[flaw.side], square);
    view.draw(flaw?.square);
    setText(message, complaint ?? editor.help);
    setAttributes(message, { "data-flawed": !!complaint });
    for (const exit of [playButton, analyseButton]) enable(exit, !flaw);
  });

  return {
    open,
    get isOpen() {
      return !element.hidden;
    },
  };
}
