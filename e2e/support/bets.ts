/** A played Dice bet, which rolled 59.67. */
export const BET = {
  server: "0f6e8aba300b7f1217ee46606773cf6046b524f74505cf2124ffe181ad6b9dbf",
  client: "aR3kRBVn",
  nonce: "3",
  commitment: "97139e593bce24783a3c4be064b07a07952e08f7f6f5d16a28abfc69c8453f99",
};

export const CRASH_602162 = "fabf1c91de4b2e4bdf5ebc582fceb7bd7851420f7aa6ba9dc1eaa7be7dca583f";

export const link = (path, params = {}) => `#/${path}?${new URLSearchParams(params)}`;

export const PASTED_BET = `Dice\nServer seed: ${BET.server}\nHash: ${BET.commitment}\nClient seed: ${BET.client}\nNonce: ${BET.nonce}`;
