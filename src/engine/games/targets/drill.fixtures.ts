/** Read off the operator's calculator by verifierform-stake, May 2026. */
export const example = {
  input: {
    serverSeed: "e9d7e56f67bf5ba273a85efea28ade0a",
    clientSeed: "af34766105e5036cdc101741e5172420",
    nonce: 0,
  },
  expected: { multipliers: [2.94, 1.77, 6.1] },
};

/** What decides it: 2.94, 1.77, 6.10. */
export const play = [{ pick: 2, target: 6.1 }, 6.1];

const drills = (...depths) => ({
  drillResults: depths.map((multiplier, index) => ({ drillNumber: index + 1, multiplier })),
});

export const record = {
  key: "stateDrill",
  state: { pick: 3, target: 6, ...drills(2.94, 1.77, 6.1) },
  pays: 6,
  tampered: drills(2.94, 1.77, 7.1),
};

export const page = {
  board: /Drill 1: 2\.94×.*Drill 2: 1\.77×.*Drill 3: 6\.10×/s,
  touches: [/^Drill 3/, { target: "6.1" }],
  says: "Your drill reached 6.10×",
};
