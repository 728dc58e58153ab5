import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";

export default [
  // What a release shipped is never edited.
  { ignores: ["src/test/resources/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      curly: "error",
      eqeqeq: "error",
      // Prettier wraps the code, but leaves comments and strings as they are.
      "max-len": ["error", { code: 120 }],
      "no-nested-ternary": "error",
      "no-restricted-syntax": [
        "error",
        {
          selector: "VariableDeclarator[id.type='ArrayPattern'][init.type='ArrayExpression']",
          message: "Give each value a line of its own.",
        },
      ],
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Build elements with dom.js, so that names stay text.",
        })),
        // The check for old browsers does not know these.
        ...["timeout", "any"].map((property) => ({ object: "AbortSignal", property, message: "Safari 15 lacks it." })),
      ],
    },
  },
  { files: ["src/test/**", "src/page/standalone/build.js"], languageOptions: { globals: globals.node } },
  // The oldest browsers that the page promises to work in are in package.json.
  {
    ...compat.configs["flat/recommended"],
    files: ["src/page/**"],
    settings: { lintAllEsApis: true },
  },
];
