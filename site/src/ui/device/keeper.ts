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
  // The menu shows why it failed.
  const keep = () => isOn && device.keep().catch(() => {});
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
    const { state } = device;
    if (state.is === "fetching") {
      showProgress(screen, (words) => words.device.fetching(engineSize(words)), state.bytes / totalSize());
      shown = screen.notice;
    } else if (screen.notice === shown) screen.remark(null);
  });
}
