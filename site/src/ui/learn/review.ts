import { el, enable, setAttributes } from "../../dom.ts";
import { failure } from "../../engine/analysis.ts";
import { fetchReport, markedPlies, type Report, worstPlies } from "../../engine/review.ts";
import { withAdvice } from "../../game/advice.ts";
import { ownSides } from "../../game/game.ts";
import { practiceFrom, retryPly } from "../../game/practice.ts";
import type { Move } from "../../rules/index.ts";
import { SIDES } from "../../squares.ts";
import { reviewWords } from "../../text/review.ts";
import { control } from "../controls.ts";
import { showProgress } from "../device/progress.ts";
import type { Kit } from "../kit.ts";
import { type Subject, turningPoint } from "./commentary.ts";
import { createDrill } from "./drill.ts";
import { createFindings } from "./findings.ts";
import "../../../styles/arrows.css";
import "../../../styles/review.css";

const MISTAKES_TO_LEARN_FROM = 5;

export interface Review {
  open(): Promise<void>;
  /** Returns from a retry to the review that it came from. */
  goBack(): Promise<void>;
}

/** The review takes the place of the status and the buttons, until it is closed or the game changes. */
export function create(kit: Kit): Review {
  const { screen, board, actions } = kit;
  const { session } = screen;
  /** The last game's report is kept, so that the way back from a retry asks for nothing. */
  let kept: { readonly id: string; readonly report: Promise<Report> } | undefined;
  let report: Report | undefined;

  function subjectOf(report: Report): Subject {
    return { report, game: session.game, replay: session.replay, words: screen.words, narrator: screen.narrator };
  }

  const subject = () => report && subjectOf(report);

  /** The player's own marked moves. Someone who only watched, or made none, gets everyone's. */
  function pliesToVisit(): number[] {
    const own = report ? markedPlies(report, ownSides(session.game)) : [];
    return own.length > 0 || !report ? own : markedPlies(report, SIDES);
  }

  const pliesToLearn = () => (report ? worstPlies(report, ownSides(session.game), MISTAKES_TO_LEARN_FROM) : []);

  function show(shown: Report | undefined): void {
    report = shown;
    screen.marks = new Map(shown?.judgements.flatMap(({ mark }, i) => (mark ? [[i + 1, mark] as const] : [])));
    screen.isReviewing = !!shown;
    drill.stop();
    screen.remark(null);
  }

  /** A move on the board goes on to the analysis board, as a variation. */
  async function tryOut(move: Move): Promise<void> {
    const { shownPosition } = session;
    await screen.whileOpening(actions.run("analysis"));
    if (session.mode.isBranching && session.shownPosition === shownPosition) session.play(move);
  }

  function leave(): void {
    show(undefined);
    session.browse(Infinity);
    board.focus();
  }

  function nextMistake(): void {
    const plies = pliesToVisit();
    session.browse(plies.find((ply) => ply > session.shownPly) ?? plies[0] ?? session.shownPly);
  }

  async function tryAgain(): Promise<void> {
    const { game, replay, shownPly } = session;
    const from = retryPly(game, replay, shownPly, screen.marks.has(shownPly));
    const retry = practiceFrom(game, replay, from, screen.setup);
    // The coach must not warn against what the review has called good.
    const { played, mark } = report?.judgements[from] ?? {};
    const advised = played && mark ? withAdvice(retry, played.before, mark.goodMoves) : retry;
    if (await screen.open({ ...advised, retryOf: { id: game.id, ply: shownPly } })) board.focus();
  }

  const focusGraph = () => findings.querySelector("input")?.focus({ preventScroll: true });
  const drill = createDrill(kit, subject, focusGraph);
  const findings = createFindings(screen, subject);
  const next = control(screen, "nextMistake", nextMistake);
  const learn = control(screen, "learn", () => drill.begin(pliesToLearn()));
  learn.classList.add("primary");
  const analyse = control(screen, "analysis", () => actions.run("analysis"));
  analyse.hidden = !actions.exists("analysis");
  const controls = [next, learn, control(screen, "tryAgain", tryAgain), analyse, control(screen, "close", leave)];
  const parts = [findings, el("div", { class: "controls" }, ...controls)];
  const element = el("section", { class: "review" }, ...parts, ...drill.parts);
  element.addEventListener("keydown", ({ key }) => key === "Escape" && leave());
  screen.element.append(screen.named(element, (words) => words.actions.review));

  screen.reviewAnswer = () => (report && !drill.isOn && actions.exists("analysis") ? tryOut : undefined);
  screen.watch(() => {
    element.hidden = !report;
    for (const part of parts) part.hidden = drill.isOn;
    setAttributes(screen.element, { "data-reviewing": !!report });
    enable(next, pliesToVisit().length > 0);
    learn.hidden = pliesToLearn().length === 0;
  });

  async function open(ply?: number): Promise<void> {
    const { game, replay, gameSignal } = session;
    const onStep = (done: number) => showProgress(screen, (words) => reviewWords(words).waiting, done);
    if (kept?.id !== game.id) kept = { id: game.id, report: fetchReport(game, replay, { signal: gameSignal, onStep }) };
    screen.tell((words) => reviewWords(words).waiting);
    const found = await kept.report.catch(failure);
    if (typeof found === "function") kept = undefined;
    if (gameSignal.aborted) return;
    if (typeof found === "function") return screen.remark(found);
    if (screen.isChoosing) return;
    gameSignal.addEventListener("abort", () => show(undefined));
    show(found);
    const turning = turningPoint(subjectOf(found));
    session.browse(ply ?? turning.ply);
    focusGraph();
    screen.speak(turning.text);
  }

  async function goBack(): Promise<void> {
    const { id = "", ply } = session.game.retryOf ?? {};
    const reviewed = session.library.get(id)?.game;
    if (reviewed && (await screen.open(reviewed, { resumed: true }))) await open(ply);
  }

  return { open: () => open(), goBack };
}
