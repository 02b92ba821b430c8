import { verify } from "../../verify.ts";

/** Read off the operator's calculator by verifierform-stake, May 2026. */
export const example = {
  input: {
    serverSeed: "6f2359d994c63b1e32f357379aa2e372",
    clientSeed: "a8530c7a3bb928ac086d7ade9b07de9b",
    nonce: 0,
    difficulty: "easy",
  },
  expected: { totals: [9, 6, 9, 4, 8] },
};

/** What decides it: 9 pays 1.1, and a later 6 pays 1.08. */
export const play = [{ steps: 2 }, 1.188];

/** The vectors confirm this draw; the example lists only part of it. */
const drawn = verify("snakes", example.input);
const rolls = (dice) => ({ rounds: dice.map((roll) => ({ roll })) });

export const record = {
  key: "stateSnakes",
  state: { difficulty: "easy", ...rolls(drawn.dice.slice(0, 2)) },
  pays: 1.188,
  tampered: rolls([[1, 1]]),
};

export const page = {
  board: /Roll 1: \d \+ \d, 1\.10×\*\. Roll 2: \d \+ \d, 1\.08×/,
  touches: [(page) => page.getByRole("radio", { name: "2" }).tap()],
  says: "You made 2 rolls with no snake",
};
