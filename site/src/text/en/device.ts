import type { device as norwegian } from "../nb/device.ts";

export const device: typeof norwegian = {
  playOffline: "Play offline",
  offer: (size) => `Fetches ${size}, so that the computer can play when the network is gone.`,
  fetching: (size) => `Fetching the engine (${size}) …`,
  kept: "Ready. The computer now plays offline too.",
  notKept: "Ready, but only while this page is open. The browser has not stored it all.",
  percent: (n) => `${n}%`,
  failures: {
    network: "Could not fetch the engine. Check the network.",
    browser: "This browser cannot run the engine. WebAssembly may be blocked, or the memory full.",
    stopped: "The engine was stopped.",
  },
};
