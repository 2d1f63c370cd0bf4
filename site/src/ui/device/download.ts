// How the fetching of the device's engine goes.

import { el, setText } from "../../dom.ts";
import { device } from "../../engine/device/device.ts";
import { totalSize } from "../../engine/device/files.ts";
import type { Words } from "../../text/words.ts";
import type { Screen } from "../screen.ts";
import "../../../styles/device.css";

export const engineSize = ({ lang }: Words): string =>
  `${(totalSize() / 1e6).toLocaleString(lang, { maximumFractionDigits: 1 })}\u00a0MB`;

/** A bar while the engine is fetched, and the reason if that fails. Otherwise it says `whenDone`. */
export function progressLine(screen: Screen, whenDone = (_: Words) => ""): HTMLElement {
  const text = el("p", { role: "status" });
  const bar = el("progress", { max: totalSize() });
  const line = el("div", { class: "download" }, text, bar);

  function saying(words: Words): string {
    if (device.error) return words.device.failures[device.error.reason];
    return device.fetched === undefined ? whenDone(words) : words.device.fetching(engineSize(words));
  }

  function draw(): void {
    setText(text, saying(screen.words));
    bar.hidden = device.fetched === undefined;
    bar.ariaLabel = text.textContent;
    bar.value = device.fetched ?? 0;
  }

  screen.watch(draw);
  device.watch(draw);
  draw();
  return line;
}

/** Fetches the engine if need be, and shows how that goes. `onReady` runs when it has come. */
export function downloadLine(screen: Screen, onReady: () => void): HTMLElement {
  const prepare = () => device.isReady || device.prepare().then(onReady, () => {});
  prepare();
  addEventListener("online", prepare);
  return progressLine(screen);
}
