import { button, el } from "../dom.ts";
import type { Question } from "../session/mode.ts";
import type { Phrase } from "../text/words.ts";
import { ICONS, icon } from "./icons.ts";
import type { Kit } from "./kit.ts";
import type { Screen } from "./screen.ts";
import "../../styles/dialogs.css";

/** A modal dialog that a press outside it closes, as Escape does. */
function dialog(className: string, ...children: Node[]): HTMLDialogElement {
  const element = el("dialog", { class: className }, ...children);
  // A drag from inside, as when selecting text, also ends in a click on the dialog itself.
  let pressed: EventTarget | null = null;
  element.addEventListener("pointerdown", ({ target }) => {
    pressed = target;
  });
  element.addEventListener("click", ({ target }) => target === element && pressed === element && element.close());
  return element;
}

/** A dialog in the page, with a heading and a button that closes it. Both stay put while the rest scrolls. */
export function titledDialog(screen: Screen, className: string, title: Phrase, ...children: Node[]): HTMLDialogElement {
  const close = screen.named(
    button("step", () => element.close(), icon(ICONS.close)),
    (words) => words.actions.close,
  );
  const heading = el("div", { class: "heading" }, el("h2", {}, screen.text(title)), close);
  const element = dialog(className, heading, el("div", { class: "content" }, ...children));
  screen.element.append(element);
  return screen.named(element, title);
}

/**
 * Asks before something that is hard to take back. A sandboxed frame has no window.confirm.
 * The question goes away, unanswered, if the host page or another tab opens another game meanwhile.
 */
export async function confirm(screen: Screen, question: Phrase, yes: Phrase): Promise<boolean> {
  const { gameSignal } = screen.session;
  const words = await screen.load(screen.fetchAllWords().then(() => screen.words));
  if (!words || gameSignal.aborted) return false;
  const content = el(
    "div",
    { class: "content" },
    el("p", { id: "question" }, question(words)),
    button("button", () => element.close(), words.actions.cancel),
    button("button primary", () => element.close("yes"), yes(words)),
  );
  const element = dialog("question", content);
  element.setAttribute("aria-labelledby", "question");
  screen.element.append(element);
  element.showModal();
  gameSignal.addEventListener("abort", () => element.close());
  return new Promise((resolve) => {
    element.addEventListener("close", () => {
      element.remove();
      resolve(element.returnValue === "yes" && !gameSignal.aborted);
    });
  });
}

/** Asks a command's question. */
export function create({ screen }: Kit): (question: Question) => Promise<boolean> {
  return ({ text, yes }) => confirm(screen, text, yes);
}
