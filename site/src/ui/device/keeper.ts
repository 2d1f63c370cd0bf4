import { config } from "../../config.ts";
import { device } from "../../engine/device/device.ts";
import { totalSize } from "../../engine/device/files.ts";
import type { Kit } from "../kit.ts";
import type { Screen } from "../screen.ts";
import { engineSize } from "./download.ts";
import { showProgress } from "./progress.ts";

/** Keeps the engine on the device for as long as «Spill uten nett» is on. */
export function create({ screen }: Kit): true {
  let isOn = false;
  // The stand-in's code must come while there is a network. The menu shows why any of this failed.
  const keep = () => isOn && Promise.allSettled([device.keep(), import("../../engine/device/stand-in.ts")]);
  screen.watch(() => {
    if (isOn === !!screen.settings.offline) return;
    isOn = !isOn;
    void (isOn ? keep() : device.forget());
  });
  addEventListener("online", keep);
  if (!config.api) showWaitForEngine(screen);
  return true;
}

/** With no server, the player waits for the download, so it shows beside the board. */
function showWaitForEngine(screen: Screen): void {
  let shown: Screen["notice"];
  device.watch(() => {
    if (device.fetched !== undefined) {
      showProgress(screen, (words) => words.device.fetching(engineSize(words)), device.fetched / totalSize());
      shown = screen.notice;
    } else if (screen.notice === shown) screen.remark(null);
  });
}
