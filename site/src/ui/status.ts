import type { Board } from "../board/board.ts";
import { button, el, setAttributes, setText } from "../dom.ts";
import { isLoss } from "../game/events.ts";
import { DRAW_PLIES, type Outcome } from "../rules/index.ts";
import type { Screen } from "./screen.ts";

/** The count towards a draw is shown for the last ten moves each. */
const NEAR_DRAW_PLIES = 20;

type Lines = readonly [headline: string, detail: string];

function resultLines({ table, words, narrator }: Screen, outcome: Outcome): Lines {
  const { game, trouble } = table;
  const { points } = table.replay;
  if (!points) return [narrator.verdict(outcome), narrator.reason(outcome)];
  const record = table.setRecord ? ` ${words.result.record}` : "";
  const headline = outcome.winner === game.player ? words.result.wonPoints(points.total) : narrator.verdict(outcome);
  if (trouble && !game.remote?.over) return [headline, words.troubles[trouble].join(". ")];
  return [headline, `${narrator.reason(outcome)}\n${narrator.sum(outcome, points)}${record}`];
}

function turnLines({ table, words }: Screen): Lines {
  const { game, trouble, choices } = table;
  const { turn, quietPlies } = table.replay.position;
  if (choices.length === 0) return trouble ? words.troubles[trouble] : [words.status.thinking, ""];

  const headline = game.mode === "two" ? words.status.turn[turn] : words.status.yourTurn;
  if (trouble) return [headline, words.troubles[trouble].join(". ")];
  if (choices[0]?.captures.length) return [headline, words.refusals["must-capture"]];
  const left = DRAW_PLIES - quietPlies;
  return [headline, left <= NEAR_DRAW_PLIES ? words.status.drawIn(Math.ceil(left / 2)) : ""];
}

function lines(screen: Screen): Lines {
  const { table, words, narrator } = screen;
  const { outcome, plies } = table.replay;
  if (!table.started) return [words.start.heading, ""];
  if (table.isBrowsing) {
    const last = plies[table.shownPly - 1];
    return [narrator.place(table.replay, table.shownPly), last ? narrator.ply(last) : ""];
  }
  if (isLoss(table.trouble)) return words.troubles[table.trouble];
  return outcome ? resultLines(screen, outcome) : turnLines(screen);
}

/** Whose turn it is or how the game ended, and under it the latest remark. */
export function status(screen: Screen, board: Board): HTMLElement {
  const { table } = screen;
  const headline = el("p", { class: "headline" });
  const detail = el("p", { class: "detail" });
  const notice = el("p", { class: "notice", "data-notice": true });
  const rescue = button(
    "button primary",
    () => {
      table.rescue();
      board.focus();
    },
    screen.text((words) => words.actions.rescue),
  );
  const live = el("div", { role: "status", "data-status": true }, headline, " ", detail);
  const element = el("div", { class: "status" }, live, notice, rescue);

  screen.watch(() => {
    const [first, second] = lines(screen);
    setText(headline, first);
    setText(detail, second);
    setText(notice, screen.notice?.(screen.words) ?? "");
    setAttributes(notice, { "data-calm": screen.isNoticeCalm });
    rescue.hidden = !isLoss(table.trouble) || table.isBrowsing;
  });
  return element;
}
