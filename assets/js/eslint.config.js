import js from "@eslint/js";

// tsc knows each file's globals, and reports the undefined ones.
export default [js.configs.recommended, { rules: { "no-undef": "off", eqeqeq: "error", "prefer-const": "error" } }];
