import { expectNoViolations } from "./support/axe.ts";
import { expect, test } from "./support/dam.ts";

const storeResults = (page, results) =>
  page.evaluate((value) => localStorage.setItem("dam2:results:", value), JSON.stringify({ version: 1, ...results }));

const opponent = (page) => page.locator(".player-bar.top");

test("a new player meets «Tilpasset»; addresses, embeds and old players keep level 3", async ({ dam, page }) => {
  await dam.open();
  await expect(page.getByRole("radio", { name: "Tilpasset" })).toBeChecked();
  await dam.click("c3 d4");
  await expect(opponent(page)).toHaveText("Datamaskinen Tilpasset 1,0");

  await dam.open({ mode: "computer" });
  await expect(opponent(page)).toHaveText("Datamaskinen Middels");
  await dam.open({ name: "framed" }, "/embed.html");
  await expect(page.getByRole("radio", { name: "Middels" })).toBeChecked();
  await dam.open({ mode: "computer", level: "auto" }, "/embed.html");
  await expect(opponent(page)).toHaveText("Datamaskinen Tilpasset 1,0");

  await storeResults(page, { levels: { 3: { losses: 2 } } });
  await dam.open({ name: "old" });
  await expect(page.getByRole("radio", { name: "Middels" })).toBeChecked();
});

test("a loss makes the next game easier, and «Mine partier» shows the curve", async ({ dam, page }) => {
  await dam.open();
  await storeResults(page, { curve: [1, 1.5, 2, 2.5] });
  await page.reload();
  await expect(page.locator(".invitation")).toContainText("Mot Tilpasset · styrke 2,5");
  await dam.click("c3 d4");
  await expect(dam.plies).toHaveCount(2);
  await dam.press("Gi opp", "Ja, gi opp");
  await expect(dam.status).toContainText("Neste parti får styrke 2,1.");
  await dam.press("Nytt spill", "Mot datamaskinen");
  await expect(opponent(page)).toHaveText("Datamaskinen Tilpasset 2,1");

  await dam.openMyGames();
  await expect(page.getByRole("heading", { name: "Din styrke: 2,1" })).toBeVisible();
  await expect(page.getByRole("img", { name: "gjennom 4 partier: først 1,0, høyest 2,5" })).toBeVisible();
  await expect(dam.savedGames).toContainText(["Mot Tilpasset 2,5"]);
  await expectNoViolations(page, "the curve");
});
