import { button, el } from "../dom.ts";
import { icon } from "./icons.ts";
import type { Phrase, Screen } from "./screen.ts";

/** A modal dialog that a press outside it closes, as Escape does. */
function dialog(className: string, ...children: Node[]): HTMLDialogElement {
  const element = el("dialog", { class: className }, el("div", {}, ...children));
  // A drag from inside, as when selecting text, also ends in a click on the dialog itself.
  let pressed: EventTarget | null = null;
  element.addEventListener("pointerdown", ({ target }) => {
    pressed = target;
  });
  element.addEventListener("click", ({ target }) => target === element && pressed === element && element.close());
  return element;
}

/** A dialog with a heading and a button that closes it. */
export function titledDialog(screen: Screen, className: string, title: Phrase, ...children: Node[]): HTMLDialogElement {
  const close = screen.named(
    button("step", () => element.close(), icon("close")),
    (words) => words.actions.close,
  );
  const element = dialog(
    className,
    el("div", { class: "heading" }, el("h2", {}, screen.text(title)), close),
    ...children,
  );
  return screen.named(element, title);
}

/**
 * Asks before something that is hard to take back. A sandboxed frame has no window.confirm.
 * The answer is no if the host page or another tab has replaced the game meanwhile.
 */
export function confirm(screen: Screen, question: string, yes: string): Promise<boolean> {
  const { generation } = screen.table;
  const element = dialog(
    "question",
    el("p", { id: "question" }, question),
    button("button", () => element.close(), screen.words.actions.cancel),
    button("button primary", () => element.close("yes"), yes),
  );
  element.setAttribute("aria-labelledby", "question");
  screen.element.append(element);
  element.showModal();
  return new Promise((resolve) => {
    element.addEventListener("close", () => {
      element.remove();
      resolve(element.returnValue === "yes" && generation === screen.table.generation);
    });
  });
}
