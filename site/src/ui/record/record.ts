// What a game's moves leave behind: the entries in the move list, the captured pieces and a file's comments.

import type { Screen } from "../screen.ts";
import { captured } from "./captured.ts";
import { fillEntries } from "./entries.ts";
import "../../../styles/record.css";

export function showRecord(screen: Screen, list: HTMLElement): void {
  fillEntries(screen, list);
  for (const edge of ["top", "bottom"] as const) {
    screen.element.querySelector(`.player-bar.${edge}`)?.append(captured(screen, edge));
  }
  screen.redraw();
}
