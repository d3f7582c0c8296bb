// Holds the styles to the browsers in .browserslistrc. Biome does the rest of the linting.

// A browser that lacks one of these passes over it, and the layout stays right.
const HARMLESS = [
  ...["at-rules.media.forced-colors", "at-rules.page", "at-rules.page.size"],
  ...["properties.-webkit-tap-highlight-color", "properties.-webkit-touch-callout"],
  ...["properties.font-synthesis-style", "properties.forced-color-adjust"],
  ...["properties.overscroll-behavior", "properties.scrollbar-width"],
  ...["properties.text-size-adjust", "properties.text-wrap"],
  ...["selectors.-moz-progress-bar", "selectors.-moz-range-thumb"],
  ...["selectors.-webkit-progress-bar", "selectors.-webkit-progress-value"],
  "selectors.-webkit-slider-thumb",
];

export default {
  plugins: ["stylelint-browser-compat"],
  rules: {
    "plugin/browser-compat": [true, { allow: { features: HARMLESS, partialImplementation: true } }],
  },
};
