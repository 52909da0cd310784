import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target/", "site/", "src/test/resources/"] },
  js.configs.recommended,
  {
    files: ["**/*.js"],
    languageOptions: { sourceType: "script", globals: globals.browser },
    rules: { eqeqeq: "error", "no-eval": "error", "no-new-func": "error", "prefer-const": "error" },
  },
  {
    // These files share one scope. ESLint sees one at a time, so tsc checks their names.
    files: ["src/main/resources/costlab/calculator/scripts/*.js"],
    rules: { "no-undef": "off", "no-redeclare": ["error", { builtinGlobals: false }] },
  },
];
