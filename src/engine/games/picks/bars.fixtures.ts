import { verify } from "../../verify.ts";

/** Read off the operator's calculator by verifierform-stake, May 2026. */
export const example = {
  input: {
    serverSeed: "fdf5ba1da695bc3ac930aebc9f48d492",
    clientSeed: "decd704b830421ecbdfcc7ca209ad42d",
    nonce: 0,
    difficulty: "easy",
    tiles: 1,
  },
  expected: {
    "multipliers.0": 0.6,
    "multipliers.1": 0.4,
    "multipliers.3": 3,
    "multipliers.11": 1.5,
    "multipliers.29": 0.6,
  },
};

export const play = [{ picks: [3] }, 3];

/** The vectors confirm this draw; the example lists only part of it. */
const drawn = verify("bars", example.input);

export const record = {
  key: "stateBars",
  state: { difficulty: "easy", tiles: [3], _board: drawn.multipliers },
  pays: 3,
  tampered: { _board: Array(30).fill(77) },
};

export const page = {
  board: /0 0\.6×.*1 0\.4×.*3 3×.*29 0\.6×/s,
  touches: [/^3 /],
  says: "Your tile shows 3.00×",
};
