/** Theme tokens. Their light and dark values are in src/app/styles.css. */
const TOKENS = [
  "page",
  "surface",
  "sunken",
  "line",
  "edge",
  "ink",
  "muted",
  "accent",
  "accent-soft",
  "on-accent",
  "good",
  "good-soft",
  "bad",
  "bad-soft",
  "warn",
  "warn-soft",
];

/** @type {import("tailwindcss").Config} */
export default {
  content: ["./index.html", "./src/{app,ui,features}/**/*.{ts,tsx}"],
  theme: {
    extend: {
      keyframes: {
        turn: { "55%": { rotate: "300deg" }, "75%": { rotate: "230deg" }, "100%": { rotate: "360deg" } },
        rattle: { "20%, 60%": { translate: "-3px" }, "40%, 80%": { translate: "3px" } },
      },
      animation: { turn: "turn 0.65s ease-in-out", rattle: "rattle 0.3s" },
      colors: {
        ...Object.fromEntries(TOKENS.map((token) => [token, `var(--${token})`])),
        // Game pieces keep their colours in both themes. `night` text reads on every hue.
        paper: "#fdfcf9",
        night: "#18212f",
        dusk: "#46536a",
        felt: "#1d4f48",
        crimson: "#c2263a",
        hue: {
          red: "#f2707a",
          orange: "#f59e52",
          yellow: "#f3cf55",
          green: "#5fc68b",
          cyan: "#5cd0de",
          blue: "#74a5f7",
          purple: "#b393f2",
          pink: "#f59ccb",
          grey: "#b7c0cd",
        },
      },
    },
  },
};
