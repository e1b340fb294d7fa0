import js from "@eslint/js";
import globals from "globals";

const INLINE = ["KIOSK", "PROGRAM", "halt", "say", "speak", "unloaded"]; // index.html defines them

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  {
    files: ["game/**/*.js"],
    languageOptions: {
      globals: {
        ...globals.browser,
        ...Object.fromEntries(INLINE.map((name) => [name, "readonly"])),
      },
    },
  },
  { files: ["tools/**/*.js"], languageOptions: { globals: globals.node } },
];
