// The dialog that passes a link on: a friend's invitation, the player's private link, or a solved puzzle.

import { button, el } from "../dom.ts";
import { dayOf, formatDay } from "../game/calendar.ts";
import { attemptAt, streak } from "../storage/progress.ts";
import { titledDialog } from "./dialog.ts";
import { field } from "./fields.ts";
import { copy } from "./files/copy.ts";
import { canSend, send } from "./files/send.ts";
import { icon } from "./icons.ts";
import type { Kit } from "./kit.ts";
import { PART_ICONS } from "./part-icons.ts";
import type { Screen } from "./screen.ts";

export type LinkKind = "invitation" | "private" | "result";

/** Also in a partner's frame, this is Dam's own site. */
const ownPage = (path: string): string => new URL(path, location.href).href;

function linkFor(kind: LinkKind, { session, words, options }: Screen): { url: string; text: string } {
  const { id, key } = session.saved.remote ?? {};
  const text = words.share[kind].text;
  if (kind === "invitation") return { url: ownPage(`invite.html?game=${id}`), text };
  if (kind === "private") return { url: ownPage(`./?game=${id}#key=${key}`), text };

  const { store } = session.library;
  const day = session.game.id.slice(-10);
  const { wrong = 0, helps = 0, onTime } = attemptAt(store, day) ?? {};
  const days = onTime ? streak(store, dayOf(Date.now())) : 0;
  const marks = `${"🟥".repeat(Math.min(wrong, 5))}${"💡".repeat(Math.min(helps, 5))}🟩${days > 1 ? ` 🔥${days}` : ""}`;
  const url = options.shareUrl ?? ownPage(`puzzle.html?mode=puzzle&date=${day}`);
  return { url, text: `${text}, ${formatDay(day, words.lang, { dateStyle: "long" })}\n${marks}` };
}

export function create({ screen, board }: Kit): (kind: LinkKind) => void {
  let kind: LinkKind = "invitation";
  const shown = el("textarea", { readonly: true, rows: 4 });
  const message = el("p", { class: "message", "aria-live": "polite" });

  async function copyText(): Promise<void> {
    const { share, export: words } = screen.words;
    message.replaceChildren((await copy(shown)) ? share.copied : words.copyByHand);
  }

  async function sendLink(): Promise<void> {
    const outcome = await send(linkFor(kind, screen));
    if (outcome === "sent") dialog.close();
    if (outcome === "refused") await copyText();
  }

  const [sendLabel, copyLabel] = [screen.text((words) => words.share.send), screen.text((words) => words.share.copy)];
  const sendButton = button("button primary", sendLink, icon(PART_ICONS.exportGame), sendLabel);
  const copyButton = button(canSend ? "button" : "button primary", copyText, copyLabel);
  const about = screen.text((words) => words.share[kind].about);
  const dialog = titledDialog(
    screen,
    "share",
    (words) => words.share[kind].title,
    el("p", {}, about),
    field(screen, (words) => words.share[kind].label, shown),
    el("div", { class: "actions" }, ...(canSend ? [sendButton] : []), copyButton),
    message,
  );

  dialog.addEventListener("close", () => board.focus());
  // The invitation has done its work when the friend has joined.
  screen.watch(() => kind === "invitation" && screen.session.saved.friend?.joined && dialog.close());

  return (wanted) => {
    kind = wanted;
    const { url, text } = linkFor(kind, screen);
    // A link is copied bare, so that it can be pasted into an address bar.
    shown.value = kind === "result" ? `${text}\n${url}` : url;
    shown.rows = kind === "result" ? 5 : 3;
    message.replaceChildren();
    screen.redraw();
    dialog.showModal();
    (canSend ? sendButton : copyButton).focus();
  };
}
