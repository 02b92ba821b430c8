/** Read off the operator's calculator by verifierform-stake, May 2026. */
export const example = {
  input: {
    serverSeed: "4bbede70d653a4854d567da6bdd5cbb8",
    clientSeed: "65193b8bb617054979cf9b17454374c4",
    nonce: 0,
  },
  expected: {
    "spins.length": 1,
    "spins.0.type": "regular",
    "spins.0.symbols": "samurai s9 s3 samurai s7 s9 s4 s7 s8 s5 s5 s3 s4 s3 samurai s3 s9 s3".split(" "),
  },
};

/** What decides it: no line has three of a kind. */
export const play = [{}, 0];

const view = (text) => text.split("/").map((reel) => reel.split(" "));

export const record = {
  key: "stateSlotsSamurai",
  state: {
    rounds: [
      {
        type: "regular",
        view: view("samurai s9 s3/samurai s7 s9 s4/s7 s8 s5 s5/s3 s4 s3 samurai/s3 s9 s3"),
      },
    ],
  },
  pays: 0,
  tampered: {
    rounds: [
      {
        type: "regular",
        view: view("samurai s9 s3/samurai s7 s9 s4/s7 s8 s5 s5/s3 s4 s3 samurai/s3 s9 s1"),
      },
    ],
  },
};

export const page = {
  board: /Reel 1: samurai, rhombus, drop\..*Reel 5: drop, rhombus, drop/,
};
