import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";

const SHARED = ["ui", "drawings", "sound"];
const scripts = readdirSync("src/page", { recursive: true }).filter((file) => file.endsWith(".js"));

function foldersImportedBy(file) {
  const imports = readFileSync(join("src/page", file), "utf8").matchAll(/from "(\.[^"]+)"/g);
  return [...imports].map(([, path]) => dirname(join(dirname(file), path)));
}

test("shared code imports from no screen", () => {
  const shared = scripts.filter((file) => SHARED.includes(dirname(file)));
  assert.deepEqual([...new Set(shared.flatMap(foldersImportedBy))].sort(), [".", ...SHARED].sort());
});

test("no folder is too full to look through", () => {
  const folders = scripts.map(dirname);
  assert.deepEqual(
    folders.filter((folder) => folders.filter((other) => other === folder).length > 16),
    [],
  );
});
