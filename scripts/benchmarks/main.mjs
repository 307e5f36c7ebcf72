// Prints the benchmark's table. scripts/bench builds what it needs, and lists its arguments.
import { execFileSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { serve } from "../site/server.mjs";
import { backupRows } from "./backup-rows.mjs";
import { coreRows } from "./core-rows.mjs";
import { megabytes, sum } from "./figures.mjs";
import { limitRows } from "./limit-rows.mjs";
import { isPicked } from "./options.mjs";
import { pageRows } from "./page-rows.mjs";
import { endPeer } from "./peer.mjs";
import { runInRounds, runOnce } from "./rounds.mjs";
import { screenshotRows } from "./screenshot-rows.mjs";
import { solveProgram } from "./solve-program.mjs";
import { firstVisit, solverPage } from "./solver-page.mjs";
import { startRows } from "./start-rows.mjs";
import { taskRows } from "./task-rows.mjs";
import { watchRows } from "./watch-rows.mjs";
import { workerRows } from "./worker-rows.mjs";
import { browserSolver, nativeSolver, workerFolder } from "./workers.mjs";

const server = await serve({ folder: "dist" });
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const visit = () => firstVisit(browser, server.url);

/** @type {{ close: () => unknown }[]} */
const prepared = [];

/** @template {{ close: () => unknown }} Subject
 * @param {import("./rounds.mjs").Row<Subject>} row @param {string} where
 * @param {() => Promise<Subject>} open @returns {import("./rounds.mjs").PlacedRow} */
function place(row, where, open) {
  /** @type {{ subject: Subject, note: string } | undefined} */
  let kept;
  async function run() {
    const subject = kept?.subject ?? (await open());
    if (!row.prepare) return row.measure(subject, server.url).finally(() => subject.close());
    if (!kept) prepared.push(subject);
    kept ??= { subject, note: await row.prepare(subject) };
    const result = await row.measure(subject, server.url);
    return typeof result === "string" ? result : { ...result, note: kept.note };
  }
  return { ...row, where, run };
}

/** @param {string} program */
function downloadSize(program) {
  const folder = `dist/${workerFolder()}`;
  const files = readdirSync(folder).filter((name) => name.startsWith(program));
  return megabytes(sum(files.map((name) => statSync(`${folder}/${name}`).size)));
}

/** @type {import("./rounds.mjs").Print} */
function print({ name, where, boards, target }, measured, peer) {
  console.log(`| ${[name, where, boards?.length, measured, target, peer].join(" | ")} |`);
}

const rows = [
  ...workerRows.flatMap((row) => [
    place(row, "Chromium, one worker", () => browserSolver(browser, server.url)),
    place(row, "native, one thread", nativeSolver),
  ]),
  ...coreRows.flatMap((row) => [
    place(row, "Chromium, /solver", async () => solverPage(await visit(), server.url)),
    place(row, "native, solve", async () => solveProgram()),
  ]),
  ...[pageRows, limitRows, backupRows, screenshotRows, startRows, taskRows, watchRows]
    .flat()
    .map((row) => place(row, "Chromium", visit)),
].filter((row) => isPicked(`${row.name} ${row.where}${row.isHeadline ? " headline" : ""}`));
const wantsInput = isPicked("input Chromium");

try {
  if (rows.length === 0 && !wantsInput) throw new Error("No row matches all of those words.");
  console.log(`${cpus().length} × ${cpus()[0].model}, Chromium ${browser.version()}`);
  console.log(
    `Downloads, uncompressed: the solver ${downloadSize("worker")}, the screenshot reader ${downloadSize("recogniser")}`,
  );
  console.log(`\n| Work | Where | Boards | Measured | Target | Peer |\n${"| --- ".repeat(6)}|`);
  const skipped = rows.filter((row) => row.boards?.length === 0);
  skipped.forEach((row) => print(row, "skipped: it needs its set in --boards", ""));
  const short = rows.filter((row) => row.isShort && !skipped.includes(row));
  const long = rows.filter((row) => !row.isShort && !skipped.includes(row));
  await runInRounds(short, print);
  await Promise.all(prepared.splice(0).map((subject) => subject.close()));
  await runOnce(long, print);
} finally {
  endPeer();
  await Promise.all(prepared.map((subject) => subject.close()));
  await browser.close();
  server.close();
}
if (wantsInput) execFileSync("node", ["scripts/benchmarks/input.mjs"], { stdio: "inherit" });
