// The form's fields, and which of them each mode has a use for.

import { config } from "../config.ts";
import { el, setAttributes } from "../dom.ts";
import { MODES, OPPONENTS } from "../game/game.ts";
import { readMoves } from "../game/move-text.ts";
import { startOf } from "../game/replay.ts";
import { COLOURS, FEATURES, MAX_NAME_LENGTH } from "../parameters.ts";
import { parseFen, START_FEN } from "../rules/index.ts";
import { SIDES } from "../squares.ts";
import { THEMES } from "../storage/settings.ts";
import { LANGUAGES } from "../text/languages.ts";
import { checkboxes, checkedInput, colour, type Field, labelled, optionalColour, select } from "./controls.ts";
import { LANGUAGE_NAMES, type Phrase, watchLanguage } from "./language.ts";

const FIRST_PUZZLE = "2026-01-01";
const NEED_API = ["friend", "import"];
const NEED_ANALYSIS = ["hint", "review", "import"];

/** Whether this site has a mode or a feature. */
const exists = (name: string): boolean =>
  (config.computer || name !== "computer") &&
  (config.api !== "" || !NEED_API.includes(name)) &&
  (config.analysis || !NEED_ANALYSIS.includes(name));

const standard: Phrase = (words) => words.options.standard;
const readerChooses: Phrase = (words) => words.options.readerChooses;

const nameInput = el("input", { maxlength: MAX_NAME_LENGTH, spellcheck: "false" });
watchLanguage((words) => setAttributes(nameInput, { placeholder: words.options.automatic }));

const mode = select("mode", readerChooses, MODES.filter(exists), ({ game }, mode) => game.start.modes[mode]);
const level = select("level", standard, OPPONENTS, ({ game }, level) =>
  level === "auto" ? game.levels.auto : `${level} ${game.levels[level]}`,
);
const player = select("player", standard, SIDES, ({ game }, side) => game.sides[side]);
export const lang = select("lang", standard, LANGUAGES, (_, language) => LANGUAGE_NAMES[language]);

const features = FEATURES.filter(exists);
const fen = checkedInput(
  "fen",
  { placeholder: START_FEN },
  (text) => !!parseFen(text),
  (words) => words.options.badFen,
);
const moves = checkedInput(
  "moves",
  { placeholder: "11-15,22-18,15x22" },
  (text) => !readMoves(parseFen(fen.read()) ?? startOf(null), text).fault,
  (words) => words.options.badMoves,
);
const date = checkedInput(
  "date",
  { type: "date", min: FIRST_PUZZLE, max: "9999-12-31" },
  (text) => text >= FIRST_PUZZLE,
  (words) => words.options.badDate,
);
const shareUrl = checkedInput(
  "share-url",
  { inputmode: "url", placeholder: "https://" },
  (text) => /^https:\/\/\S+$/i.test(text) && el("input", { type: "url", value: text }).validity.valid,
  (words) => words.options.badShareUrl,
);

export const usualFields: readonly Field[] = [
  mode,
  ...(config.computer ? [level, player] : []),
  lang,
  select("theme", standard, THEMES, ({ options }, theme) => options.themes[theme]),
  ...COLOURS.filter((name) => name !== "background").map(colour),
  labelled("name", nameInput),
];

export const rareFields: readonly Field[] = [
  checkboxes("hide", features, ({ options }, feature) => options.features[feature]),
  optionalColour("background", (words) => words.options.ownBackground),
  shareUrl,
  date,
  fen,
  moves,
];

export function disableUnusedFields(): void {
  const chosen = mode.read();
  level.element.disabled = !["", "computer"].includes(chosen);
  player.element.disabled = !["", "computer", "analysis"].includes(chosen);
  moves.element.disabled = chosen !== "analysis";
  fen.element.disabled = ["puzzle", "learn"].includes(chosen);
  date.element.disabled = chosen !== "puzzle";
}
