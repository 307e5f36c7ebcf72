// The build's patterns rest on what wasm-split writes, so a change there must stop the build.
import assert from "node:assert/strict";
import { test } from "node:test";
import { readParts, withOwnDownloads } from "../../scripts/site/split.mjs";

const download = (file) => `fetch(new URL("./${file}.wasm", import.meta.url))`;
const SCRIPT = `const __chunk_3 = makeLoad(() => ${download("chunk_3")}, []);
export const __wasm_split_load_swap = wrap(makeLoad(() => ${download("split_swap")}, [__chunk_3]));
export const __wasm_split_load_home = wrap(makeLoad(() => ${download("split_home")}, []));
`;

test("each part comes with the chunks that it shares", () => {
  assert.deepEqual(readParts(SCRIPT), {
    swap: ["split_swap.wasm", "chunk_3.wasm"],
    home: ["split_home.wasm"],
  });
});

test("every download goes through the page's loader", () => {
  const changed = withOwnDownloads(SCRIPT);
  assert.equal(changed.match(/self\.downloadPart\(new URL/g).length, 3);
  assert.doesNotMatch(changed, /fetch/);
});

test("a script in another form is refused", () => {
  assert.throws(() => readParts(SCRIPT.replaceAll("__wasm_split_load", "load")), /the loaders/);
  assert.throws(() => readParts(SCRIPT.replace("[__chunk_3]", "[shared]")), /needs chunk_3/);
  assert.throws(() => withOwnDownloads(SCRIPT.replaceAll("fetch(", "get(")), /the downloads/);
});
