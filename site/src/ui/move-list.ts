import { button, el, enable, setAttributes } from "../dom.ts";
import { ICONS, icon } from "./icons.ts";
import type { Screen } from "./screen.ts";

/** The moves so far, to step back and forth in. */
export function moveList(screen: Screen): HTMLElement {
  const { session } = screen;
  const list = el("ol");
  const stepper = (name: "back" | "forward", plies: number) =>
    screen.named(
      button(`step ${name}`, () => session.browse(session.shownPly + plies), icon(ICONS[name])),
      (words) => words.moveList[name],
    );
  const [back, forward] = [stepper("back", -1), stepper("forward", 1)];

  let hasRecord = false;
  async function fetchRecord(): Promise<void> {
    const record = await import("./record/record.ts").catch(() => undefined);
    if (hasRecord || !record) return;
    hasRecord = true;
    record.showRecord(screen, list);
  }

  screen.watch(() => {
    const { moves, comment } = session.game;
    if (!hasRecord && (moves.length > 0 || comment)) void fetchRecord();
    setAttributes(list, { "data-empty": moves.length === 0 && screen.words.moveList.empty });
    enable(back, session.shownPly > 0);
    enable(forward, session.shownPly < session.replay.plies.length);
  });

  const element = el("div", { class: "moves", role: "group" }, back, list, forward);
  return screen.named(element, (words) => words.moveList.name);
}
