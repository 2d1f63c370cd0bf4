import { expect, test } from "./support/dam.ts";

test("the chosen theme and language show before the page's script has come", async ({ dam, page }) => {
  await dam.open({ mode: "two" });
  await dam.choose("Utseende", "dark");
  await dam.choose("Språk", "en");
  await page.route("**/assets/chunk-*.js", () => {});
  await page.reload({ waitUntil: "commit" });
  await page.locator("#game").waitFor();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
  await expect(page.locator("article")).not.toBeInViewport();
  const bars = page.locator("meta[name=theme-color]");
  const colours = await bars.evaluateAll((all) =>
    all.filter(({ media }) => matchMedia(media).matches).map((m) => m.content),
  );
  expect(colours).toEqual(["#171a18"]);
});

test("a browser's forced dark mode leaves the light theme as it is", async ({ dam, page, context }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await dam.open({ mode: "two", theme: "light" });
  const usual = await dam.board.screenshot();
  const session = await context.newCDPSession(page);
  await session.send("Emulation.setAutoDarkModeOverride", { enabled: true });
  await dam.open({ mode: "two", theme: "light" });
  expect((await dam.board.screenshot()).equals(usual)).toBe(true);
  await expect(page.locator("meta[name=darkreader-lock]")).toBeAttached();
});

test("audio is woken inside the pointer's own event, and tones are dropped while it is blocked", async ({
  dam,
  page,
}) => {
  await page.addInitScript(() => {
    window.audio = { wokenIn: new Set(), tones: 0, blocked: [] };
    AudioContext.prototype.resume = () => {
      audio.wokenIn.add(window.event?.type);
      return new Promise((resume) => audio.blocked.push(resume));
    };
    OscillatorNode.prototype.start = () => audio.tones++;
  });
  await dam.open({ mode: "two" });
  await dam.drag("c3", "d4");
  await page.waitForTimeout(400);
  const { wokenIn, tones } = await page.evaluate(async () => {
    for (const resume of audio.blocked) resume();
    await new Promise((later) => setTimeout(later));
    return { wokenIn: [...audio.wokenIn], tones: audio.tones };
  });
  expect(wokenIn).toContain("pointerup");
  expect(tones).toBe(0);
});
