/** Read off the operator's calculator by verifierform-stake, May 2026. */
export const example = {
  input: {
    hash: "8c6ccd93221a2e055e669f1950128dd92ff088683ecf116d7d8276820d45b052",
    salt: "1d947e6516c7f0fc10cd17931c69daa9",
  },
  expected: { animals: ["crocodile", "rhino", "penguin"] },
};

/** What decides it: crocodile, rhino, penguin. */
export const play = [{ chips: { rhino: 1, lion: 1 } }, 0.75];

export const page = {
  board: /crocodile.*rhino.*penguin/s,
  touches: ["Rhino", "Lion"],
  says: "It drew crocodile, rhino, and penguin",
};
