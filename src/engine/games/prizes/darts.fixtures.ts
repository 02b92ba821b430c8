import { verify } from "../../verify.ts";

/** Read off the operator's calculator by verifierform-stake, May 2026. */
export const example = {
  input: {
    serverSeed: "e1865fe1e308c311d932bb00b2ff3e4b",
    clientSeed: "4543e84c4eb767373f78a35a6dee2787",
    nonce: 0,
    difficulty: "easy",
  },
  expected: { zone: "dark", multiplier: 0.5 },
};

export const play = [{}, 0.5];

/** The vectors confirm this draw; the example lists only part of it. */
const drawn = verify("darts", example.input);

export const record = {
  key: "stateDarts",
  state: { difficulty: "easy", rotation: drawn.rotation, distance: drawn.radius },
  pays: 0.5,
  tampered: { distance: 0.1 },
};

export const page = {
  board: /img "The dart hits dark grey and pays 0\.50×".*0\.709/s,
};
