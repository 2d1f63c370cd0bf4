import { button, el } from "../../dom.ts";
import { failure } from "../../engine/analysis.ts";
import { ApiError } from "../../engine/api.ts";
import type { Game } from "../../game/game.ts";
import { type Entry, type FileGame, gameFrom, readFile } from "../../pdn/read.ts";
import { formatPdn } from "../../pdn/write.ts";
import { importWords } from "../../text/import.ts";
import type { Phrase } from "../../text/words.ts";
import { titledDialog } from "../dialog.ts";
import { field } from "../fields.ts";
import type { Kit } from "../kit.ts";
import { createFileList, explain } from "./file-list.ts";
import "../../../styles/files.css";

/** The API's limit. */
const MAX_BYTES = 1 << 20;

/** Has the server read a file or pasted text. The list stays, so that another of its games can be opened later. */
export function create({ screen, board }: Kit): () => void {
  const { session } = screen;
  const text = el("textarea", { rows: 5, spellcheck: "false", autocapitalize: "off" });
  const chooser = el("input", { type: "file", hidden: true });
  const message = el("p", { class: "message", "aria-live": "polite" });
  const list = createFileList(screen, open);
  const say = (phrase: Phrase) => message.replaceChildren(phrase(screen.words));
  let latest: Blob | undefined;
  let hasToldColours = false;

  /** A game that is opened again is not kept twice. */
  function keptOnce(game: Game): Game {
    const pdn = formatPdn(game, screen.words);
    const isSame = (other: Game) => other.source && formatPdn(other, screen.words) === pdn;
    return session.library.all().find((saved) => isSame(saved.game))?.game ?? game;
  }

  async function open(file: FileGame): Promise<void> {
    const isOpen = await screen.open(keptOnce(gameFrom(file)));
    dialog.close();
    if (!isOpen) return;
    board.focus();
    session.browse(0);
    if (file.notesOmitted) return screen.remark((words) => importWords(words).notesOmitted);
    const isSwapped = file.players?.white && file.players.white === file.tags?.Black;
    if (hasToldColours || !isSwapped || file.comment) return;
    screen.tell((words) => importWords(words).colours);
    hasToldColours = true;
  }

  function offer(entries: readonly Entry[]): void {
    const [only] = entries.length === 1 ? entries : [];
    if (!only) {
      const unread = entries.filter((entry) => "error" in entry).length;
      say((words) => importWords(words).found(entries.length, unread));
      list.show(entries);
    } else if ("error" in only) {
      say((words) => explain(words, only.error));
    } else {
      message.replaceChildren();
      if (dialog.open) void open(only);
    }
  }

  async function read(file: Blob): Promise<void> {
    latest = file;
    list.show([]);
    if (file.size === 0) return say((words) => importWords(words).empty);
    if (file.size > MAX_BYTES) return say((words) => importWords(words).tooLarge);
    say((words) => importWords(words).waiting);
    const answer = await readFile(file).catch(whyUnread);
    if (file !== latest) return;
    if (typeof answer === "function") say(answer);
    else offer(answer);
  }

  chooser.addEventListener("change", () => {
    const file = chooser.files?.[0];
    if (file) void read(file);
    // Or choosing the same file again would do nothing.
    chooser.value = "";
  });

  const dialog = titledDialog(
    screen,
    "transfer",
    (words) => words.actions.importGame,
    field(screen, (words) => importWords(words).paste, text),
    el(
      "div",
      { class: "actions" },
      button(
        "button primary",
        () => read(new Blob([text.value])),
        screen.text((words) => importWords(words).read),
      ),
      button(
        "button",
        () => chooser.click(),
        screen.text((words) => importWords(words).openFile),
      ),
    ),
    chooser,
    message,
    list.element,
  );

  return () => {
    text.value = "";
    dialog.showModal();
    if (!list.returnToPlace()) text.focus();
  };
}

const whyUnread = (error: unknown): Phrase =>
  error instanceof ApiError && error.status === 413 ? (words) => importWords(words).tooLarge : failure(error);
