import { nextStrength } from "../src/game/strength.ts";
import { curveOf } from "../src/storage/results.ts";
import { expect, Tab, test } from "./support/tab.ts";

function curveAfter(results) {
  const curve = [1];
  for (const result of results) curve.push(nextStrength(curve, result));
  return curve;
}

test("the strength moves fast at first, and gently once it has passed the player", () => {
  expect(curveAfter([1, 1, 0, 1, -1, 1, -1, 1, 1, -1])).toEqual([1, 1.5, 2, 2, 2.5, 2.1, 2.4, 2.2, 2.3, 2.4, 2.3]);
  expect(curveAfter(Array(11).fill(1)).slice(-3)).toEqual([5.5, 6, 6]);
  expect(curveAfter([-1, -1, 1])).toEqual([1, 1, 1, 1.5]);
});

test("every strength is one that the server takes", () => {
  let seed = 1;
  const results = Array.from({ length: 500 }, () => {
    seed = (seed * 48271) % 2147483647;
    return (seed % 3) - 1;
  });
  for (const strength of curveAfter(results)) expect(String(strength)).toMatch(/^([1-5](\.\d)?|6)$/);
});

async function lose(tab, network) {
  tab.play("11-15");
  await network.settle();
  await tab.run("resign");
  await network.settle();
}

test("a counted game moves the strength once, and the rematch gets the new one", async ({ network, storage }) => {
  storage.setItem("dam2:results:", JSON.stringify({ version: 1, curve: [1, 1.5, 2, "rubbish", 2.5] }));
  const tab = await Tab.open(network, storage);
  await tab.begin({ level: "auto", strength: 2.5 });
  await lose(tab, network);
  expect(await network.read(tab.session.saved.remote.id)).toMatchObject({ strength: 2.5, level: 2 });
  expect(tab.heard("end")).toMatchObject([{ level: 2, practice: false }]);
  expect(tab.status.sum).toContain("Neste parti får styrke 2,1.");

  const reloaded = await Tab.open(network, storage);
  expect(curveOf(reloaded.library.store)).toEqual([1, 1.5, 2, 2.5, 2.1]);
  expect([reloaded.results("auto").losses, reloaded.results(2).losses]).toEqual([1, 0]);
  await reloaded.run("rematch");
  expect(reloaded.session.game.players.black).toEqual({ level: 2, strength: 2.1 });
});

test("practice and the fixed levels leave the strength alone", async ({ network, storage }) => {
  storage.setItem("dam2:results:", JSON.stringify({ version: 1, curve: [1, 1.5] }));
  const tab = await Tab.open(network, storage);
  await tab.begin({ level: 2 });
  await lose(tab, network);
  await tab.begin({ level: "auto", strength: 1.5 });
  tab.session.makePractice();
  await lose(tab, network);
  expect(tab.heard("end")).toHaveLength(2);
  expect(curveOf(tab.library.store)).toEqual([1, 1.5]);
});
