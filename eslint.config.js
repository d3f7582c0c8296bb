// Holds the scripts to the browsers in .browserslistrc. Biome does the rest of the linting.

import compat from "eslint-plugin-compat";

export default [
  compat.configs["flat/recommended"],
  { languageOptions: { ecmaVersion: 2021 }, settings: { lintAllEsApis: true } },
];
