import { element, expect, loader, test } from "./support/host.ts";
import { launchOptions, quickChromiumPath } from "./support/programs.ts";

// Playwright turns partitioned storage off. Chromium heeds the last list of features, so an empty one brings it back.
const usual = launchOptions(quickChromiumPath());
test.use({ launchOptions: { ...usual, args: [...usual.args, "--disable-features="] } });

test("on another site the board keeps its game, apart from the same board on Dam's site", async ({ host, page }) => {
  const html = loader() + element('mode="two"');
  const dam = host.board();
  await host.open(html, host.farOrigin);
  await dam.click("c3 d4");
  await page.reload();
  await expect(dam.plies).toHaveText(["c3-d4"]);

  await host.open(html);
  await dam.click("g3 h4");
  await expect(dam.plies).toHaveText(["g3-h4"]);
  await host.open(html, host.farOrigin);
  await expect(dam.plies).toHaveText(["c3-d4"]);
});
