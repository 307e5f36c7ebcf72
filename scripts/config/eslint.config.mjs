import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
  js.configs.recommended,
  ...typescript.configs.recommended,
  // Scripts and tests run in Node, and hand functions to the browser and its workers.
  { languageOptions: { globals: { ...globals.node, ...globals.browser, ...globals.worker } } },
];
