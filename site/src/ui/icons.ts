import { svg } from "../dom.ts";

// Strokes on a 24 × 24 grid.
export const ICONS = {
  undo: "M8 5 4 9.5 8 14M4 9.5h11a4.75 4.75 0 0 1 0 9.5h-4",
  resign: "M6 21V4m0 1c4-2.5 7 2.5 12 0v9c-5 2.5-8-2.5-12 0",
  newGame: "M12 8.5v7M8.5 12h7M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17",
  menu: "M4.5 7h15m-15 5h15m-15 5h15",
  myGames: "M4 4.5h6v6H4zm0 9h6v6H4zM13.5 6H20m-6.5 3H18m-4.5 6H20m-6.5 3H18",
  rules: "M12 7c-2-2-5-2.5-8-2v13c3-.5 6 0 8 2 2-2 5-2.5 8-2V5c-3-.5-6 0-8 2v13",
  backToReview: "M19 12H5m5-5-5 5 5 5",
  hint: "M9.5 17c0-3-3.5-3.5-3.5-7.5a6 6 0 0 1 12 0c0 4-3.5 4.5-3.5 7.5zm.5 3.5h4",
  puzzle: "M4.5 6h15v14h-15zM8.5 3.5v4m7-4v4m-6.5 6 2 2 4-4",
  lessons: "m2.5 9.5 9.5-5 9.5 5-9.5 5zM6.5 12v4.5c3 3 8 3 11 0V12",
  close: "m6 6 12 12M18 6 6 18",
  back: "m14.5 6-6 6 6 6",
  forward: "m9.5 6 6 6-6 6",
};

export const icon = (d: string): SVGElement =>
  svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d }));
