import { config } from "../config.ts";
import { button, el, enable } from "../dom.ts";
import type { Action } from "../session/mode.ts";
import { CAPTIONS, type Settings, THEMES } from "../storage/settings.ts";
import { LANGUAGES } from "../text/languages.ts";
import type { Phrase, Words } from "../text/words.ts";
import { offlineSwitch } from "./device/switch.ts";
import { titledDialog } from "./dialog.ts";
import { selectField, switchField } from "./fields.ts";
import { icon } from "./icons.ts";
import type { Kit } from "./kit.ts";
import { ACTIONS_AT_HAND } from "./kit.ts";
import { PART_ICONS } from "./part-icons.ts";
import type { Screen } from "./screen.ts";
import "../../styles/menu.css";

type Entry = Action & keyof typeof PART_ICONS;

/** The actions that a mode may have too little room for beside the board. */
const MAY_BE_LEFT_OVER: readonly Entry[] = ["resign", "draw", "rematch", "privateLink"];

/** Each language goes by its own name, so that it can be found from the other. */
const LANGUAGE_NAMES = { nb: "Norsk", en: "English" };

const paragraph = (screen: Screen, phrase: Phrase) => el("p", {}, screen.text(phrase));

function settingFields(screen: Screen): HTMLElement[] {
  const bind = <Key extends keyof Settings & keyof Words["menu"]>(key: Key) => ({
    label: ((words) => words.menu[key]) satisfies Phrase,
    get: () => screen.settings[key],
    set: (value: Settings[Key]) => screen.choose({ [key]: value }),
  });
  const turnBoard = switchField(screen, bind("turnBoard"));
  screen.watch(() => {
    turnBoard.hidden = !screen.session.mode.isFaceToFace;
  });
  const coachNote = config.computer ? [paragraph(screen, (words) => words.menu.coachNote)] : [];
  const coach = [switchField(screen, bind("coach")), ...coachNote];
  return [
    selectField(screen, { ...bind("lang"), values: LANGUAGES, name: (_, lang) => LANGUAGE_NAMES[lang] }),
    selectField(screen, { ...bind("theme"), values: THEMES, name: (words, theme) => words.menu.themes[theme] }),
    selectField(screen, {
      ...bind("captions"),
      values: CAPTIONS,
      name: (words, kind) => words.menu.captionKinds[kind],
    }),
    switchField(screen, bind("sound")),
    turnBoard,
    ...(config.computer && !config.embedded ? [offlineSwitch(screen)] : []),
    ...(screen.options.hidden.includes("coach") ? [] : coach),
  ];
}

/** An exercise is not analysed before it is solved. */
const allowsAnalysis = ({ session: { mode }, status }: Screen): boolean =>
  mode.allowsAnalysis?.() ?? (!mode.isExercise || !!status.mood);

/** Everything that does not need a place beside the board. */
export function create({ screen, actions }: Kit): () => void {
  const isPlaying = () => !screen.isChoosing;
  const isLeftOver = (name: Entry) => isPlaying() && actions.offered().indexOf(name) >= ACTIONS_AT_HAND;

  function entry(
    name: Entry,
    applies: (name: Entry) => boolean = () => true,
    phrase: Phrase = (words) => words.actions[name],
  ): HTMLElement {
    const closeAndRun = () => {
      menu.close();
      void actions.run(name);
    };
    const label = screen.text(phrase);
    const element = button("button", closeAndRun, icon(PART_ICONS[name]), label);
    screen.watch(() => {
      element.hidden = !actions.exists(name) || !applies(name);
      enable(element, actions.isReady(name));
    });
    return element;
  }

  const analysisLabel: Phrase = (words) =>
    isPlaying() && screen.session.mode.isBranching ? words.menu.newAnalysis : words.start.modes.analysis;

  const section = (heading: Phrase, ...content: Node[]) =>
    el("section", {}, el("h3", {}, screen.text(heading)), ...content);

  const menu = titledDialog(
    screen,
    "menu",
    (words) => words.actions.menu,
    el(
      "div",
      { class: "actions" },
      entry("myGames"),
      entry("puzzle"),
      entry("lessons"),
      entry("analysis", () => !isPlaying() || allowsAnalysis(screen), analysisLabel),
      entry("flip", isPlaying),
      ...MAY_BE_LEFT_OVER.map((name) => entry(name, isLeftOver)),
      entry("invite"),
      entry("opponent", isPlaying),
      entry("exportGame", () => isPlaying() && !screen.session.mode.isExercise),
      entry("importGame"),
    ),
    section((words) => words.menu.settings, ...settingFields(screen)),
    section(
      (words) => words.menu.keyboard,
      paragraph(screen, (words) => words.board.keys),
    ),
  );
  return () => menu.open || menu.showModal();
}
