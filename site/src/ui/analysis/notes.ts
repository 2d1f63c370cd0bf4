// The dialog for the shown move: comment on it, judge it, promote its variation or delete it.

import { button, el, setAttributes } from "../../dom.ts";
import { type Facts, factsAt } from "../../game/variations.ts";
import { annotateShown, deleteShown, promoteShown, shownPlace } from "../../session/exploring.ts";
import { analysisWords, phrase } from "../../text/analysis.ts";
import type { Phrase } from "../../text/words.ts";
import { confirm, titledDialog } from "../dialog.ts";
import { field } from "../fields.ts";
import { icon } from "../icons.ts";
import { PART_ICONS } from "../part-icons.ts";
import type { Screen } from "../screen.ts";
import { numbered } from "./notation.ts";

const MAX_COMMENT_LENGTH = 2000;
const MARKS = ["!!", "!", "!?", "?!", "?", "??"] as const;

const PENCIL = "m4.5 19.5 1-4.5L16 4.5 19.5 8 9 18.5zm9-12.5 3.5 3.5";
const UP = "M12 19V6m-5 5 5-5 5 5";
const TO_TOP = "M6 4.5h12M12 20V9m-5 5 5-5 5 5";

interface Notes {
  readonly button: HTMLElement;
  open(): void;
}

/** Every change is saved as it is made. `onChanged` is called when a move has been promoted or deleted. */
export function createNotes(screen: Screen, onChanged: () => void): Notes {
  const { session } = screen;
  const facts = (): Facts => factsAt(session.game.moves, shownPlace(session));
  const title: Phrase = (words) => {
    const last = session.replay.plies[session.shownPly - 1];
    return last ? numbered(screen, session.shownPly, last.text) : words.status.atStart;
  };

  function commentField(key: "before" | "comment", rows: number) {
    const input = el("textarea", { rows, maxlength: MAX_COMMENT_LENGTH });
    input.addEventListener("input", () => annotateShown(session, { [key]: input.value.trim() || undefined }));
    return {
      input,
      element: field(
        screen,
        phrase((words) => words.notes[key]),
        input,
      ),
    };
  }

  function markButton(mark: (typeof MARKS)[number]): HTMLElement {
    function toggle(): void {
      annotateShown(session, { mark: facts().notes.mark === mark ? undefined : mark });
      drawMarks();
    }
    return screen.named(button("button", toggle, mark), (words) => `${mark} ${analysisWords(words).notes.marks[mark]}`);
  }

  function drawMarks(): void {
    const { mark } = facts().notes;
    for (const [i, element] of markButtons.entries()) {
      setAttributes(element, { "aria-pressed": `${MARKS[i] === mark}`, title: element.ariaLabel ?? undefined });
    }
  }

  function finish(change: () => void, outcome: Phrase): void {
    dialog.close();
    change();
    onChanged();
    screen.tell(outcome);
  }

  async function remove(): Promise<void> {
    const { signal } = session;
    const question = phrase((words) => words.notes.removeQuestion(title(screen.words), facts().size - 1));
    if (!(await confirm(screen, question, (words) => words.myGames.removeYes)) || signal.aborted) return;
    finish(
      () => deleteShown(session),
      phrase((words) => words.notes.removed),
    );
  }

  const promote = (times: number) =>
    finish(
      () => promoteShown(session, times),
      phrase((words) => words.notes.promoted),
    );
  const action = (name: "promote" | "makeMain" | "remove", drawing: string, act: () => void) =>
    button("button", act, icon(drawing), screen.text(phrase((words) => words.notes[name])));

  const [before, comment] = [commentField("before", 2), commentField("comment", 3)];
  const markButtons = MARKS.map(markButton);
  const marks = el("div", { class: "marks", role: "group" }, ...markButtons);
  const promoteButton = action("promote", UP, () => promote(1));
  const mainButton = action("makeMain", TO_TOP, () => promote(Infinity));
  const removeButton = action("remove", PART_ICONS.remove, remove);
  const done = button("button primary", () => dialog.close(), screen.text(phrase((words) => words.notes.done)));
  const dialog = titledDialog(
    screen,
    "notes",
    title,
    before.element,
    comment.element,
    screen.named(
      marks,
      phrase((words) => words.notes.mark),
    ),
    el("div", { class: "actions" }, promoteButton, mainButton, removeButton, done),
  );

  function open(): void {
    const { notes, depth, size } = facts();
    before.input.value = notes.before ?? "";
    comment.input.value = (size > 0 ? notes : session.game).comment ?? "";
    before.element.hidden = !notes.before;
    marks.hidden = removeButton.hidden = size === 0;
    promoteButton.hidden = depth < 2;
    mainButton.hidden = depth < 1;
    drawMarks();
    // Another tab or the host page may show something else meanwhile.
    session.signal.addEventListener("abort", close);
    if (!dialog.open) dialog.showModal();
  }

  const close = () => dialog.close();
  const opener = button("step annotate", open, icon(PENCIL));
  return {
    button: screen.named(
      opener,
      phrase((words) => words.notes.open),
    ),
    open,
  };
}
