// Holds the style sheets to the browsers of .browserslistrc. One plugin reads MDN's data and the other caniuse's,
// and each knows features that the other does not.

// Where one of these is missing, so is the behaviour that it turns off.
const HARMLESS = ["text-size-adjust", "forced-color-adjust", "overflow-anchor"].map((name) => `properties.${name}`);
const HARMLESS_BY_CANIUSE_NAME = ["css-touch-action", "css-overflow-anchor", "css3-cursors"];
// The build rewrites this for the oldest browsers.
const BUILT_AWAY = ["css-nesting"];

export default {
  plugins: ["stylelint-browser-compat", "stylelint-no-unsupported-browser-features"],
  rules: {
    "plugin/browser-compat": [true, { allow: { features: HARMLESS, partialImplementation: true } }],
    "plugin/no-unsupported-browser-features": [
      true,
      { ignorePartialSupport: true, ignore: [...HARMLESS_BY_CANIUSE_NAME, ...BUILT_AWAY] },
    ],
    // Neither knows of spoken alternatives, which void the whole declaration before Safari 17.4 and Firefox 128.
    "declaration-property-value-disallowed-list": { content: [/[")]\s*\/\s*"[^"]*"$/] },
  },
};
