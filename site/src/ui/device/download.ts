// How the fetching of the device's engine goes.

import { el, setText } from "../../dom.ts";
import { device } from "../../engine/device/device.ts";
import { totalSize } from "../../engine/device/files.ts";
import type { Words } from "../../text/words.ts";
import type { Screen } from "../screen.ts";
import "../../../styles/device.css";

export const engineSize = ({ lang }: Words): string =>
  `${(totalSize() / 1e6).toLocaleString(lang, { maximumFractionDigits: 1 })}\u00a0MB`;

/** A bar while the engine is fetched, and the reason if that fails. Otherwise it says `whenDone`, or hides. */
export function progressLine(screen: Screen, whenDone = (_: Words) => ""): HTMLElement {
  const text = el("p", { role: "status" });
  const bar = el("progress", { max: totalSize() });
  const line = el("div", { class: "download" }, text, bar);

  function saying(words: Words): string {
    const { state } = device;
    if (state.is === "failed") return words.device.failures[state.error.reason];
    return state.is === "fetching" ? words.device.fetching(engineSize(words)) : whenDone(words);
  }

  function draw(): void {
    const { state } = device;
    setText(text, saying(screen.words));
    bar.hidden = state.is !== "fetching";
    bar.ariaLabel = text.textContent;
    if (state.is === "fetching") bar.value = state.bytes;
  }

  screen.watch(draw);
  device.watch(draw);
  draw();
  return line;
}

/** Fetches the engine if need be, and shows how that goes. `onReady` runs when it has come. */
export function downloadLine(screen: Screen, onReady: () => void): HTMLElement {
  const prepare = () => device.state.is === "ready" || device.prepare().then(onReady, () => {});
  prepare();
  addEventListener("online", prepare);
  return progressLine(screen);
}
