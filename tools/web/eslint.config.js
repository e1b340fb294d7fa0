import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  {
    files: ["game/**/*.js"],
    languageOptions: { globals: { ...globals.browser, halt: "readonly", unloaded: "readonly" } },
  },
  { files: ["tools/**/*.js"], languageOptions: { globals: globals.node } },
];
