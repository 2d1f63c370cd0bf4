import { ICONS } from "./icons.ts";

const PERSON = "M12 4.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7M5 20c1-7 13-7 14 0";
const PLAY = "M8 5v14l11-7z";
const ONWARD = "M5 12h14m-5-5 5 5-5 5";

/** The first screen's icons, and those that only the parts and their modes need. */
export const PART_ICONS = {
  ...ICONS,
  rematch: "M19.5 13A7.5 7.5 0 1 1 17 6.5L19.5 9m0-5v5h-5",
  draw: "M6 9.5h12m-12 5h12",
  review: "M4 4.5v15h16M8 15l3.5-5 3.5 3 4.5-6.5",
  playOn: PLAY,
  acceptDraw: "m5 12.5 4.5 4.5L19 7.5",
  declineDraw: ICONS.close,
  nextGame: ONWARD,
  joinWithName: PERSON,
  privateLink: "M11 13 20 4m-3.5 3.5L19 10M8 12a4 4 0 1 0 0 8 4 4 0 0 0 0-8",
  calendar: ICONS.puzzle,
  showPiece: ICONS.hint,
  showMove: ICONS.hint,
  solution: "M2.5 12c5-8.5 14-8.5 19 0-5 8.5-14 8.5-19 0M12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5",
  anotherPuzzle: ONWARD,
  skipLesson: ONWARD,
  previousLesson: ICONS.backToReview,
  flip: "M8 19V5L4.5 8.5M16 5v14l3.5-3.5",
  opponent: "M4 8h15l-3.5-3.5M20 16H5l3.5 3.5",
  remove: "M5 7h14M9.5 7V4.5h5V7M7 7l1 13h8l1-13",
  invite: PERSON,
  tryAgain: PLAY,
  learn: ICONS.lessons,
  onward: ONWARD,
  analysis: "M7 4v16M7 9c0 4 10 1 10 7v4M4.5 17.5 7 20l2.5-2.5m5 0L17 20l2.5-2.5",
  editPosition: "M4.5 4.5h15v15h-15zM12 4.5v15M4.5 12h15M8.25 15.75h0m7.5-7.5h0",
  backToGame: ICONS.backToReview,
  nextMistake: "m6 6 6 6-6 6M17.5 6v8m0 3.75V18",
  exportGame: "M12 15V4L8 8m4-4 4 4M5 14v6h14v-6",
  importGame: "M12 4v11l-4-4m4 4 4-4M5 14v6h14v-6",
};
