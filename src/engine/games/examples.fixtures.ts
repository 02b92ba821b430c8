/**
 * One outside result per game: read off the operator's calculator by verifierform-stake in May 2026 or,
 * for Keno and Mines, played bets from public projects' tests. Keys of `expected` are dotted paths.
 */
export const EXAMPLES = {
  baccarat: {
    input: {
      serverSeed: "3c382bcdaa7a266bb839405f8a5c0440",
      clientSeed: "9d1a65292e3273961d48aa30ce87d0e2",
      nonce: 0,
    },
    expected: { cards: ["QS", "10D", "5S", "JH", "9H", "KS"] },
  },
  bars: {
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
  },
  blackjack: {
    input: {
      serverSeed: "28ca8b5734401f5236ccb305e4526d07",
      clientSeed: "b42fa130a68dfe8133fa268d5fb34cbe",
      nonce: 0,
    },
    expected: { "cards.0": "4H", "cards.1": "QH", "cards.2": "4C", "cards.3": "2C", "cards.51": "2S" },
  },
  "blue-samurai": {
    input: {
      serverSeed: "4bbede70d653a4854d567da6bdd5cbb8",
      clientSeed: "65193b8bb617054979cf9b17454374c4",
      nonce: 0,
    },
    expected: {
      "spins.length": 1,
      "spins.0.type": "regular",
      "spins.0.symbols": [
        "samurai",
        "s9",
        "s3",
        "samurai",
        "s7",
        "s9",
        "s4",
        "s7",
        "s8",
        "s5",
        "s5",
        "s3",
        "s4",
        "s3",
        "samurai",
        "s3",
        "s9",
        "s3",
      ],
    },
  },
  cases: {
    input: {
      serverSeed: "e89f72064b8e4fbb5dd7f28da282e2a5",
      clientSeed: "15df5f1542e8e79ef16471326c26c471",
      nonce: 0,
      difficulty: "easy",
    },
    expected: { multiplier: 2 },
  },
  chicken: {
    input: {
      serverSeed: "b8f031e0928677105e302f4979d58911",
      clientSeed: "beb2f0d281049dd680fa1577861655cb",
      nonce: 0,
      difficulty: "easy",
    },
    expected: { multiplier: 2.45 },
  },
  crash: {
    input: {
      hash: "9dd9a4ce539a7d11a36a96c71f3d939c46d972b2e56254bc85ea2c0681541dca",
      salt: "23eb7069c6fc5b1369b92f5321af9f63",
    },
    expected: { multiplier: 7.74 },
  },
  darts: {
    input: {
      serverSeed: "e1865fe1e308c311d932bb00b2ff3e4b",
      clientSeed: "4543e84c4eb767373f78a35a6dee2787",
      nonce: 0,
      difficulty: "easy",
    },
    expected: { zone: "dark", multiplier: 0.5 },
  },
  diamonds: {
    input: {
      serverSeed: "5f6de4c2f18ecbbfc1919851cd0770b7",
      clientSeed: "7dbf887dbe97259c5e48b76afa459c06",
      nonce: 0,
    },
    expected: { gems: ["blue", "yellow", "green", "pink", "yellow"] },
  },
  dice: {
    input: {
      serverSeed: "f2ac89b608eeb01312d115bce6741b32",
      clientSeed: "86ff027f15c48241af7f54a726690ee7",
      nonce: 0,
    },
    expected: { roll: 28.07 },
  },
  "dragon-tower": {
    input: {
      serverSeed: "f0344667883e7628a041d8e500e6d203",
      clientSeed: "2a73709723181740d73e64233275c29c",
      nonce: 0,
      difficulty: "easy",
    },
    expected: {
      eggs: [
        [1, 2, 0],
        [0, 1, 2],
        [1, 0, 2],
        [3, 2, 0],
        [0, 2, 3],
        [2, 1, 3],
        [3, 0, 1],
        [2, 0, 3],
        [1, 3, 0],
      ],
    },
  },
  drill: {
    input: {
      serverSeed: "e9d7e56f67bf5ba273a85efea28ade0a",
      clientSeed: "af34766105e5036cdc101741e5172420",
      nonce: 0,
    },
    expected: { multipliers: [2.94, 1.77, 6.1] },
  },
  flip: {
    input: {
      serverSeed: "8b9c7cf18c001dfb7ea6f6fe52f3df95",
      clientSeed: "247e90a65d07b3c4d629ada402918f03",
      nonce: 0,
    },
    expected: {
      flips: [
        "heads",
        "heads",
        "heads",
        "heads",
        "tails",
        "heads",
        "heads",
        "heads",
        "heads",
        "tails",
        "heads",
        "heads",
        "tails",
        "tails",
        "heads",
        "heads",
        "tails",
        "heads",
        "heads",
        "tails",
      ],
    },
  },
  hilo: {
    input: {
      serverSeed: "412780c6e08859f955318b5c7c75e288",
      clientSeed: "54560a34f054ad0c19edac66cf6b8e45",
      nonce: 0,
    },
    expected: { "cards.0": "8D", "cards.1": "6S", "cards.2": "5S", "cards.3": "5C", "cards.51": "JD" },
  },
  keno: {
    input: {
      serverSeed: "9f7e2493d3e64681667295f3a2ffd7da0fcf1d24181bbb1ca71df589304e878d",
      clientSeed: "v750-_nL",
      nonce: 1,
    },
    expected: { hits: [19, 29, 35, 22, 37, 14, 32, 25, 7, 3] },
  },
  limbo: {
    input: {
      serverSeed: "5c5c42b55822f994bd955a4416775190",
      clientSeed: "40cea334816e7a68ed62d208ce4a2572",
      nonce: 0,
    },
    expected: { multiplier: 17.41 },
  },
  mines: {
    input: {
      serverSeed: "e8c495e2af38633f6ad42e0da12c8e3de7420d5284d054e36e83fdd2f13db44d",
      clientSeed: "huoauPze",
      nonce: 1,
      mines: 24,
    },
    expected: {
      mines: [2, 12, 5, 15, 6, 1, 14, 18, 23, 22, 21, 19, 0, 4, 13, 11, 16, 17, 3, 7, 24, 20, 10, 8],
    },
  },
  moles: {
    input: {
      serverSeed: "9ad3b1a17cb0221603ce4e1b84eb54ab",
      clientSeed: "d92549aa62e5091371536bf5ee9dfb21",
      nonce: 0,
      moles: 1,
    },
    expected: { rounds: [[5], [0], [1], [4], [1], [2], [1], [5]] },
  },
  packs: {
    input: {
      serverSeed: "323d470df849d31038224972f224893c",
      clientSeed: "5de0bfa2035f29d4d12042e5118cdb42",
      nonce: 0,
    },
    expected: { cardIds: [128, 122, 205, 207, 214] },
  },
  plinko: {
    input: {
      serverSeed: "0c8f48139d81447799a5310edb9e5aac",
      clientSeed: "0beeaafc2e5364be411d4b7279923662",
      nonce: 4,
      rows: 12,
      risk: "low",
    },
    expected: { multiplier: 0.5 },
  },
  primedice: {
    input: {
      serverSeed: "f9aa75c7fb39ea34fb6bd43b99357479",
      clientSeed: "6bf42afdf7e5f6ca64c16736c750b24b",
      nonce: 0,
    },
    expected: { roll: 23.22 },
  },
  pump: {
    input: {
      serverSeed: "d027ce5077bd62a2072de5521fcad8b7",
      clientSeed: "b39cea8e183258455750e51667d3aec0",
      nonce: 0,
      difficulty: "easy",
    },
    expected: { multiplier: 1.53 },
  },
  "rock-paper-scissors": {
    input: {
      serverSeed: "b3f276eca635f24d58e8f3822ba1d15c",
      clientSeed: "ae8378fe6eadaa711af43746ea6766e0",
      nonce: 0,
    },
    expected: {
      hands: [
        "paper",
        "rock",
        "scissors",
        "rock",
        "paper",
        "scissors",
        "paper",
        "rock",
        "paper",
        "scissors",
        "scissors",
        "paper",
        "paper",
        "rock",
        "rock",
        "rock",
        "paper",
        "scissors",
        "rock",
        "rock",
      ],
    },
  },
  roulette: {
    input: {
      serverSeed: "f7b51b19a4563681f2c1e00ef747884a",
      clientSeed: "94ffb08138facf8cffa9c376d703aaed",
      nonce: 0,
    },
    expected: { pocket: 33 },
  },
  "scarab-spin": {
    input: {
      serverSeed: "a1c0b94f9a5e5ab9c0f08f2982537bd8",
      clientSeed: "d99174a86f29ac19c0b512e04b99461b",
      nonce: 0,
    },
    expected: {
      "spins.length": 1,
      "spins.0.stops": [11, 23, 24, 9, 15],
      "spins.0.window": [
        ["nine", "ten", "scatter"],
        ["ten", "king", "two"],
        ["queen", "nine", "four"],
        ["four", "jack", "three"],
        ["scatter", "nine", "ace"],
      ],
    },
  },
  slide: {
    input: {
      hash: "a60e04bcba668c720ce7d3b70183653181d438a99aa64bb042bdeb23aa9e63bd",
      salt: "015dcda675eb8ec18254ab6f18fd8f47",
    },
    expected: { multiplier: 1.39 },
  },
  snakes: {
    input: {
      serverSeed: "6f2359d994c63b1e32f357379aa2e372",
      clientSeed: "a8530c7a3bb928ac086d7ade9b07de9b",
      nonce: 0,
      difficulty: "easy",
    },
    expected: { totals: [9, 6, 9, 4, 8] },
  },
  tarot: {
    input: {
      serverSeed: "0f256f45dab125edf2c213798905c25a",
      clientSeed: "7a34199d71831c82045177b0fc47b8ea",
      nonce: 0,
      difficulty: "easy",
    },
    expected: { multipliers: [1.5, 1, 0.4] },
  },
  "tome-of-life": {
    input: {
      serverSeed: "261a8622461f2564dc65b07b1af9e2fa",
      clientSeed: "66a9d4e09561e01e2be5ba41252eb39f",
      nonce: 0,
    },
    expected: {
      "spins.length": 1,
      "spins.0.stops": [15, 22, 6, 4, 30],
      "spins.0.window": [
        ["jack", "wild", "queen"],
        ["four", "ten", "king"],
        ["king", "jack", "wild"],
        ["ace", "two", "jack"],
        ["queen", "king", "five"],
      ],
    },
  },
  "video-poker": {
    input: {
      serverSeed: "51b5258b38fef00c9887b7ad6c728035",
      clientSeed: "6ec29c0c4180fd3f802534e6c98810ff",
      nonce: 0,
    },
    expected: { hand: ["5S", "AS", "JS", "QS", "JH"], replacements: ["8D", "5H", "JD", "KS", "8H"] },
  },
  wheel: {
    input: {
      serverSeed: "734db4b5d75c339f037ba64ac5ecada3",
      clientSeed: "bb0f7423c07974b393e4f03d86c6c6d8",
      nonce: 5,
      segments: 10,
      risk: "medium",
    },
    expected: { multiplier: 3 },
  },
  zoo: {
    input: {
      hash: "8c6ccd93221a2e055e669f1950128dd92ff088683ecf116d7d8276820d45b052",
      salt: "1d947e6516c7f0fc10cd17931c69daa9",
    },
    expected: { animals: ["crocodile", "rhino", "penguin"] },
  },
  // Worked with node:crypto: the floats are 0.7466, 0.8908, 0.3071, 0.8179.
  locks: {
    input: { serverSeed: "cerradura", clientSeed: "llave", nonce: 0, exit: 2 },
    expected: { opened: [true, false, true, false], multiplier: 0 },
  },
};
