/** Read off the operator's calculator by verifierform-stake, May 2026. */
export const example = {
  input: {
    serverSeed: "0c8f48139d81447799a5310edb9e5aac",
    clientSeed: "0beeaafc2e5364be411d4b7279923662",
    nonce: 4,
    rows: 12,
    risk: "low",
  },
  expected: { multiplier: 0.5 },
};

export const play = [{}, 0.5];

export const record = {
  key: "statePlinko",
  state: { path: [..."LLRRLLLLRRLRLRLR"], rows: 16, risk: "low" },
  pays: 1,
  tampered: { path: [..."LRLRLLLLRRLRLRLR"] },
  seeds: {
    serverSeed: "05ab9aeec2e6a8cd924f2aeab4dabe68f53c75c43c5fde1f2e0b5103cdd8efc9",
    clientSeed: "Se6QIZfZ",
    nonce: 1,
  },
};

export const page = {
  board: /Pays 0\.50×, in slot 6: (left|right)/,
};
