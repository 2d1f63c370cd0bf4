import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "@playwright/test";

const SOURCE = fileURLToPath(new URL("../src", import.meta.url));

/** From the top. Files that are not named here are entries, which stand above them all. */
const LAYERS = [
  ["ui"],
  ["modes"],
  ["session"],
  ["storage", "engine", "pdn"],
  ["game"],
  ["board", "rules", "text"],
  ["config.ts", "dom.ts", "parameters.ts", "squares.ts"],
];

const layerOf = (file) => LAYERS.findIndex((names) => names.includes(file.split(sep)[0]));
const files = readdirSync(SOURCE, { recursive: true }).filter((file) => file.endsWith(".ts"));
const read = (file) => readFileSync(join(SOURCE, file), "utf8");

test("imports point down the layers, types too", () => {
  const imports = files.flatMap((file) =>
    [...read(file).matchAll(/"(\.[^"]+\.ts)"/g)].map(([, path]) => [file, join(dirname(file), path)]),
  );
  expect(imports.length).toBeGreaterThan(files.length);
  expect(imports.filter(([from, to]) => layerOf(to) < layerOf(from))).toEqual([]);
});

test("no view tests which mode it is", () => {
  expect(files.filter((file) => layerOf(file) === 0 && /mode [!=]==/.test(read(file)))).toEqual([]);
});
