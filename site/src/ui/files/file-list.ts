import { button, el } from "../../dom.ts";
import { aboutGame, type Entry, type FileGame, type ReadError } from "../../pdn/read.ts";
import { RESULTS } from "../../pdn/write.ts";
import { importWords } from "../../text/import.ts";
import type { Words } from "../../text/words.ts";
import { field } from "../fields.ts";
import type { Screen } from "../screen.ts";

/** These are about the file, not about a place in it. */
const WHOLE_FILE = ["not-text", "no-game"];

const lookUp = (table: Readonly<Record<string, string>>, key: string) => table[key];

/** A cause that is newer than the page keeps the server's English. */
export function explain(all: Words, { code, message, line, ply, text = "" }: ReadError): string {
  const words = importWords(all);
  const cause = code === "other-game" ? words.otherGame(text) : lookUp(words.causes, code);
  if (!cause || WHOLE_FILE.includes(code)) return cause ?? message;
  return `${ply ? words.atMove(line, Math.ceil(ply / 2), text) : words.atLine(line)}: ${cause}`;
}

/** A list this short needs no search. */
const SHORT_LIST = 8;

export interface FileList {
  readonly element: HTMLElement;
  show(entries: readonly Entry[]): void;
  /** Goes to the game that was opened last, if there is one. */
  returnToPlace(): boolean;
}

/** The games of a file, to search in and open. */
export function createFileList(screen: Screen, open: (game: FileGame) => void): FileList {
  const search = el("input", { type: "search" });
  const searchField = field(screen, (words) => importWords(words).search, search);
  const list = el("ul", { class: "file-games" });
  let opened: HTMLElement | undefined;

  search.addEventListener("input", () => {
    const wanted = search.value.toLowerCase().split(/\s+/);
    for (const row of list.querySelectorAll("li")) {
      const text = row.textContent.toLowerCase();
      row.hidden = !wanted.every((word) => text.includes(word));
    }
  });

  /** A button if the game can be opened, and else the reason. */
  function row(entry: Entry, i: number): HTMLElement {
    const { words } = screen;
    const { white, black, event, date } = aboutGame(entry);
    const title = el(
      "b",
      {},
      white || black ? `${i + 1}. ${white || "?"} – ${black || "?"}` : importWords(words).game(i + 1),
    );
    if ("error" in entry) {
      return el("li", {}, el("div", {}, title, " ", el("small", { class: "notice" }, explain(words, entry.error))));
    }
    const length = words.myGames.length(Math.ceil(entry.moves.length / 2));
    const facts = [event, date, entry.result && RESULTS[entry.result], length].filter(Boolean).join(" · ");
    const choose = () => {
      opened = element;
      open(entry);
    };
    const element = button("", choose, title, " ", el("small", {}, facts));
    return el("li", {}, element);
  }

  function show(entries: readonly Entry[]): void {
    opened = undefined;
    search.value = "";
    searchField.hidden = entries.length <= SHORT_LIST;
    list.replaceChildren(...entries.map(row));
  }

  show([]);
  return {
    element: el("div", {}, searchField, list),
    show,
    returnToPlace() {
      opened?.focus();
      return !!opened;
    },
  };
}
