/** Read off the operator's calculator by verifierform-stake, May 2026. */
export const example = {
  input: {
    serverSeed: "323d470df849d31038224972f224893c",
    clientSeed: "5de0bfa2035f29d4d12042e5118cdb42",
    nonce: 0,
  },
  expected: { cardIds: [128, 122, 205, 207, 214] },
};

/** What decides it: 0.15 + 0.15 + 0.02 + 0.02 + 0.01. */
export const play = [{}, 0.35];

const pack = (ids, pays) => ({
  cards: ids.map((id, place) => ({ id, isNew: false, multiplier: pays[place] })),
});

export const record = {
  key: "statePacks",
  state: pack([128, 122, 205, 207, 214], [0.15, 0.15, 0.02, 0.02, 0.01]),
  pays: 0.35,
  tampered: pack([129, 122, 205, 207, 214], [0.15, 0.15, 0.02, 0.02, 0.01]),
};

export const page = {
  board: /#128 uncommon.*#122.*#205 common.*#207.*#214/s,
};
