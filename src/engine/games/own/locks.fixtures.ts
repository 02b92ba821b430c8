/** Worked with node:crypto: the floats are 0.7466, 0.8908, 0.3071, 0.8179. */
export const example = {
  input: { serverSeed: "cerradura", clientSeed: "llave", nonce: 0, exit: 2 },
  expected: { opened: [true, false, true, false], multiplier: 0 },
};

/** What decides it: the second lock holds. */
export const play = [{}, 0];

export const page = {
  board: /Lock 1.*open.*Exit.*Lock 2.*holds/s,
};
