import { button, el, setText } from "../../dom.ts";
import { punishment } from "../../engine/exchange.ts";
import { wasAdvised } from "../../game/advice.ts";
import { plyOf } from "../../game/replay.ts";
import { formatMove, type Move } from "../../rules/index.ts";
import type { Kit } from "../kit.ts";
import type { Sketch } from "../screen.ts";
import "../../../styles/arrows.css";
import "../../../styles/coach.css";

/** Holds back a move that loses pieces, shows how, and asks. The question stands clear of the board. */
export function create({ screen, board }: Kit): (move: Move) => boolean {
  const { session } = screen;

  let held: Sketch | undefined;
  const isAsking = () => screen.sketch === held;

  function answer(isSure: boolean): void {
    const move = isAsking() && held?.trial?.move;
    if (!move) return;
    board.focus();
    if (isSure) session.play(move);
    else screen.draw(null);
  }

  const warning = el("p", { id: "coach-warning" });
  const rethink = button(
    "button primary",
    () => answer(false),
    screen.text((words) => words.coach.rethink),
  );
  const insist = button(
    "button",
    () => answer(true),
    screen.text((words) => words.coach.insist),
  );
  const card = el(
    "div",
    { class: "coach", role: "alertdialog", "aria-describedby": warning.id },
    warning,
    rethink,
    insist,
  );
  screen.element.append(screen.named(card, (words) => words.coach.name));
  screen.element.addEventListener("keydown", ({ key }) => key === "Escape" && answer(false));

  screen.watch(() => {
    card.hidden = !isAsking();
    setText(warning, screen.words.coach.warning(screen.narrator.route(held?.arrows?.[0]?.path ?? [])));
  });

  return (move) => {
    const { position } = session.replay;
    const reply = punishment(position, move);
    if (!reply || wasAdvised(session.game, position, formatMove(move))) return false;
    session.makePractice();
    const trial = plyOf(position, formatMove(move));
    held = { trial, arrows: [{ kind: "threat", path: reply.path }] };
    screen.draw(held);
    // After a typed move the board takes the focus first.
    queueMicrotask(() => rethink.focus({ preventScroll: true }));
    return true;
  };
}
