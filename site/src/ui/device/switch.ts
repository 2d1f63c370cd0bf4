import { el } from "../../dom.ts";
import { device } from "../../engine/device/device.ts";
import type { Words } from "../../text/words.ts";
import { switchField } from "../fields.ts";
import type { Screen } from "../screen.ts";
import { engineSize, progressLine } from "./download.ts";

/** «Spill uten nett» in the menu. keeper.ts acts on the setting. */
export function offlineSwitch(screen: Screen): HTMLElement {
  const field = switchField(screen, {
    label: (words) => words.device.playOffline,
    get: () => !!screen.settings.offline,
    set: (offline) => screen.choose({ offline }),
  });
  function note(words: Words): string {
    if (!screen.settings.offline) return words.device.offer(engineSize(words));
    if (device.isKept === undefined) return words.device.fetching(engineSize(words));
    return device.isKept ? words.device.kept : words.device.notKept;
  }
  return el("div", {}, field, progressLine(screen, note));
}
