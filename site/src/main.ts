// The home page: the game, the article below it, and a copy for offline use.

import { readAddress, token } from "./address.ts";
import { followLanguage } from "./article.ts";
import { mountGame } from "./mount.ts";
import { attempt } from "./storage/fields.ts";
import { browserStorage } from "./storage/store.ts";
import type { Language } from "./text/languages.ts";
import type { Screen } from "./ui/screen.ts";

/** A private link's key leaves the address at once, so that it is neither seen nor passed on. */
function takeKey(): string | undefined {
  const key = /^#key=(.*)/.exec(location.hash)?.[1];
  if (key === undefined) return undefined;
  history.replaceState(null, "", location.pathname + location.search);
  return token(key) ?? "";
}

/** While a friend's game is open, the address names it, so that a reload or another browser finds it. */
function nameGameInAddress({ session }: Screen): void {
  function update(): void {
    const { friend, remote } = session.saved;
    const url = new URL(location.href);
    const id = friend && remote ? remote.id : null;
    if (url.searchParams.get("game") === id) return;
    if (id) url.searchParams.set("game", id);
    else url.searchParams.delete("game");
    attempt(() => history.replaceState(null, "", url));
  }
  session.watch(update);
  if (session.started) update();
}

/** An installed app is expected to work with no network, unless the player has said otherwise. */
function playOfflineOnceInstalled(screen: Screen): void {
  const turnOn = () => screen.settings.offline ?? screen.choose({ offline: true });
  addEventListener("appinstalled", turnOn);
  // Safari sends no event.
  if (matchMedia("(display-mode: standalone)").matches) turnOn();
}

// A private link to the game that is already open changes only the fragment, and loads nothing by itself.
addEventListener("hashchange", () => location.hash.startsWith("#key=") && location.reload());

let hasAskedToPersist = false;

void mountGame({
  address: {
    ...readAddress(new URLSearchParams(location.search)),
    key: takeKey(),
    // first-paint.ts has chosen between the address's language, the page's and the player's.
    lang: document.documentElement.lang as Language,
  },
  storage: browserStorage(),
  rulesPage: "",
  onEvent({ type, mode, player }) {
    // Some browsers ask the player, so this waits until there is a finished game or a seat to keep.
    if (hasAskedToPersist || !(type === "end" || (mode === "friend" && player))) return;
    hasAskedToPersist = true;
    navigator.storage?.persist?.().catch(() => {});
  },
}).then((screen) => {
  followLanguage(screen);
  nameGameInAddress(screen);
  playOfflineOnceInstalled(screen);
});

addEventListener("load", async () => {
  try {
    await navigator.serviceWorker.register("sw.js");
  } catch {
    // Sandboxed frames and plain HTTP have no service workers, and the game needs none.
  }
});
