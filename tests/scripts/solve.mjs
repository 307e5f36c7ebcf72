// The `solve` example, as a shell runs it.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";

function solve(input, ...flags) {
  const program = `${process.env.CARGO_TARGET_DIR ?? "target"}/debug/examples/solve`;
  const { status, stdout, stderr } = spawnSync(program, flags, { input, encoding: "utf8" });
  const rows = stdout.split("\n").filter(Boolean);
  const read = flags.includes("--json")
    ? (row) => JSON.parse(row)
    : (row) => row.split("\t").slice(0, 3).join(" ");
  return { status, said: stderr, rows: rows.map(read) };
}

const TWO = "First\n1 2 3\n4 5 6\n7 0 8\n\nSecond\n1 2\n0 3\n";

test("--all solves every board, however it is laid out", () => {
  const rows = ["1 2 3/4 5 6/7 0 8 shortest 1", "1 2/0 3 shortest 1"];
  for (const text of [TWO, "id,board\n1,1 2 3/4 5 6/7 0 8\n2,1 2/0 3\n"]) {
    const all = solve(text, "--all");
    assert.deepEqual([all.status, all.rows], [0, rows]);
  }
  assert.match(solve(TWO).said, /holds 2 boards .* add --all/);
});

test("a faulty line is named, and the others are solved", () => {
  const { status, said, rows } = solve("1 2/2 0\n1 2/0 3\n", "--lines", "--seconds=1");
  assert.deepEqual([status, rows], [1, ["1 2/0 3 shortest 1"]]);
  assert.match(said, /^Line 1: 2 appears twice/);
});

test("an impossible board names a goal that it then reaches", () => {
  for (const board of ["1 2 3/4 5 6/8 7 0", "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0", "2 1/3 0"]) {
    const { said, rows } = solve(board);
    assert.deepEqual(rows, [`${board} unsolvable `]);
    const [, goal] = /--goal '(.*)'/.exec(said);
    assert.match(solve(board, "--goal", goal, "--seconds", "0").rows[0], /shortest|unproven/);
  }
});

test("--pushes counts lines, and --every prints a line for each shortest solution", () => {
  const board = "8 6 7/2 5 4/3 0 1";
  assert.deepEqual(solve("0 2 3/1 5 6/4 7 8", "--pushes").rows, ["0 2 3/1 5 6/4 7 8 shortest 2"]);
  assert.deepEqual(solve(board, "--every").rows, Array(40).fill(`${board} shortest 31`));
  const { rows, said } = solve(board, "--every", "--pushes", "--seconds", "0");
  assert.match(rows.join("\n"), /^[^\n]* unproven \d+$/);
  assert.match(said, /No solution was proven/);
});

test("--json prints an object for each line that would be printed", () => {
  const { status, said, rows } = solve("1 2/0 3\n2 1/3 0\n1 2/2 0\n1 2/3 0", "--json", "--lines");
  const keys = ["board", "goal", "state", "length", "lower_bound", "moves", "positions", "millis"];
  for (const row of rows) {
    assert.deepEqual(Object.keys(row), keys);
    assert.ok(Number.isInteger(row.positions) && Number.isInteger(row.millis));
  }
  assert.deepEqual(
    rows.map((row) => Object.values(row).slice(0, 6)),
    [
      ["1 2/0 3", "1 2/3 0", "shortest", 1, 1, "L"],
      ["2 1/3 0", "1 2/3 0", "unsolvable", null, null, null],
      ["1 2/3 0", "1 2/3 0", "shortest", 0, 0, ""],
    ],
  );
  assert.equal(status, 1);
  assert.match(said, /^Line 3: 2 appears twice/m);

  const [pushed] = solve("0 2 3/1 5 6/4 7 8", "--json", "--pushes").rows;
  assert.deepEqual([pushed.length, pushed.lower_bound, pushed.moves], [2, 2, "UULL"]);
  const every = solve("8 6 7/2 5 4/3 0 1", "--json", "--every").rows;
  assert.equal(new Set(every.map((row) => row.moves)).size, 40);
  assert.equal(solve("a a/_ b", "--json", "--goal", "A A/B 0").rows[0].goal, "A A/B 0");
});

test("a wrong flag gets the usage", () => {
  for (const flags of [["--fast"], ["--seconds", "-1"], ["--goal"], ["one", "two"]]) {
    const { status, said } = solve("", ...flags);
    assert.equal(status, 1);
    assert.match(said, /\n\nUsage: solve/);
  }
});

test("a number may be missing, and tiles may repeat as the goal's do", () => {
  assert.deepEqual(solve("1 3 0/4 5 6").rows, ["1 3 0/4 5 6 shortest 1"]);
  assert.deepEqual(solve("a a/_ b", "--goal", "A A/B 0").rows, ["A A/0 B shortest 1"]);
  assert.deepEqual(solve("1 1/0 3", "--goal", "1,1/3,0").rows, ["1 1/0 3 shortest 1"]);
  assert.match(solve("1 1/0 3").said, /1 appears twice/);
});
