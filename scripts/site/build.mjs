// Builds the release site for the base path given, for scripts/build.
import { assemble } from "./assemble.mjs";
import { buildPrograms } from "./programs.mjs";

try {
  assemble("dist", process.argv[2] ?? "/", await buildPrograms());
} catch (error) {
  console.error(`error: ${error instanceof Error ? error.message : String(error)}`);
  process.exit(1);
}
