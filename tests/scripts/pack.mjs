import assert from "node:assert/strict";
import { test } from "node:test";
import { pack } from "../../scripts/site/pack.mjs";

test("files of any length come out of a pack as they went in", () => {
  const files = [0, 1, 120, 127, 128, 16_384, 3_000_000].map((length) => [
    `chunk_${length}.wasm`,
    Buffer.alloc(length, `${length} `),
  ]);
  const module = new WebAssembly.Module(pack(files));
  for (const [name, bytes] of files) {
    assert.deepEqual(
      WebAssembly.Module.customSections(module, name).map((it) => Buffer.from(it)),
      [bytes],
    );
  }
});
