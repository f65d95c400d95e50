import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build/"] },
  js.configs.recommended,
  { files: ["web/**", "tests/**"], languageOptions: { globals: globals.browser } },
  { files: ["bench/**", "tests/**"], languageOptions: { globals: globals.node } },
];
