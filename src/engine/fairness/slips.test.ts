import { expect, test } from "vitest";
import { findClientSlips, findRoundSlips, findSeedSlips, miscopied } from "./slips.ts";

// A played Dice bet.
const CLEAN = {
  server: "0f6e8aba300b7f1217ee46606773cf6046b524f74505cf2124ffe181ad6b9dbf",
  client: "aR3kRBVn",
  nonce: "3",
  commitment: "97139e593bce24783a3c4be064b07a07952e08f7f6f5d16a28abfc69c8453f99",
};
const { server, client, commitment } = CLEAN;
const kindsOf = (typed) => findSeedSlips({ ...CLEAN, ...typed }).map((slip) => slip.kind);

function repairAll(typed) {
  const [slip] = findSeedSlips(typed);
  return slip ? repairAll({ ...typed, ...slip.repair }) : typed;
}

test.each([
  [["whitespace"], { server: ` ${server}\n` }],
  [["whitespace"], { server: `${server.slice(0, 30)}\n${server.slice(30)}` }],
  [["whitespace"], { server: `${server.slice(0, 9)}\u200b${server.slice(9)}\u00a0` }],
  [["whitespace"], { client: `${client}\u2060` }],
  [["extra-text"], { server: `"${server}"` }],
  [["extra-text"], { server: `Server Seed ${server}.` }],
  [["extra-text"], { server: `0x${server}` }],
  [["extra-text"], { client: `“${client}”` }],
  [["letter-case"], { server: server.toUpperCase() }],
  [["whitespace", "letter-case"], { server: `${server.toUpperCase()} ` }],
  [["swapped"], { server: commitment, commitment: server }],
  [["swapped"], { server: client, client: server }],
  [["swapped"], { client: commitment, commitment: client }],
  [["swapped"], { server: client, client: commitment, commitment: server }],
  [["swapped"], { server: commitment, commitment: ` ${server}` }],
  [["swapped"], { client: "3", nonce: client }],
  [["swapped"], { server: "3", nonce: server }],
  [["swapped"], { commitment: "3", nonce: commitment }],
  [["swapped"], { server: client, client: "3", nonce: server }],
  [["typo"], { server: `1${server.slice(1)}` }],
  [["typo"], { server: server.replaceAll("1", "l").replaceAll("0", "O") }],
  [["typo"], { server: server.slice(0, 20) + server.slice(21) }],
  [["typo"], { server: `${server.slice(0, 9)}x${server.slice(9)}` }],
  [["typo"], { server: `f0${server.slice(2)}` }],
  [["typo"], { commitment: `00${commitment.slice(2)}` }],
  [["typo"], { commitment: commitment.slice(0, -1) }],
  [["typo"], { commitment: commitment.replace("0", "O") }],
])("names %j in %j, and its repairs restore the bet", (kinds, typed) => {
  expect(kindsOf(typed)).toEqual(kinds);
  expect(repairAll({ ...CLEAN, ...typed })).toEqual(CLEAN);
});

test.each([
  [["whitespace"], { server: `${server} ` }],
  [["letter-case"], { server: server.toUpperCase() }],
  [["swapped"], { server: client, client: server }],
  [["swapped"], { server: "0123456789abcdef", client: server }],
  [["swapped"], { server: "3", nonce: server }],
  [["swapped"], { client: "12.345", nonce: "0123456789abcdef" }],
  [["letter-case"], { client: "56E27FED0C" }],
  [["length"], { server: server.slice(1) }],
  [["hash-as-client"], { client: server }],
  [["bet-id"], { nonce: "234.567.890.123" }],
])("suspects %j without a commitment, as unproven", (kinds, typed) => {
  const slips = findSeedSlips({ ...CLEAN, ...typed, commitment: "" });
  expect(slips.map(({ kind, proven }) => [kind, proven])).toEqual(kinds.map((kind) => [kind, false]));
});

test("a typo is pointed at", () => {
  expect(findSeedSlips({ ...CLEAN, server: server.replace("1", "l") })).toMatchObject([{ place: 14 }]);
});

test.each([
  `${server} ${commitment}`,
  `Server Seed ${server}\nClient Seed ${client}`,
  `${server}\n${client}\n3`,
])("%j is several fields, and nothing of it is offered for removal", (text) =>
  expect(kindsOf({ server: text })).toEqual(["several"]),
);

test("the hash pasted as the seed is taken out of the seed's field", () => {
  expect(findSeedSlips({ ...CLEAN, server: commitment.toUpperCase() })).toEqual([
    { kind: "hash-as-seed", fields: ["server"], repair: { server: "" }, proven: true },
  ]);
});

test.each([
  {},
  { client: "mi semilla de la suerte" },
  // Too far to be told from a seed that was changed.
  { server: `11${server.slice(2)}` },
  { commitment: `000${commitment.slice(3)}` },
  // SHA-256 of " abc", by sha256sum: the space is part of this seed.
  { server: " abc", commitment: "d92b1cb3a32147b86a4db0647e4bf6eda6cf160fd3b2da264c5b088c9f9ccbfa" },
])("sees no slip in %j", (typed) => {
  expect(kindsOf(typed)).toEqual([]);
});

test("a salt in the hash's field, or with a stray space, is noticed", () => {
  const salt = "0000000000000000001b34dc6a1e86083f95500b096231436e9b25cbdd0075c4";
  expect(findRoundSlips({ hash: `0x${salt}`, salt: server })[0].repair).toEqual({ hash: server, salt });
  expect(findRoundSlips({ hash: server, salt: `${salt} ` })[0].repair).toEqual({ salt });
  expect(findRoundSlips({ hash: server, salt })).toEqual([]);
});

test("with no hash, an O or an l among hex digits is named and repaired, and another letter is named", () => {
  const typed = { ...CLEAN, commitment: "", server: server.replace("0", "O").replace("1", "l") };
  expect(findSeedSlips(typed)).toMatchObject([{ kind: "lookalike", place: 0, repair: { server } }]);
  expect(kindsOf({ commitment: "", server: server.replace("6", "g") })).toEqual(["not-hex"]);
  expect(
    kindsOf({
      commitment: "",
      server: "una semilla que no es de Stake ".repeat(3).slice(0, 64).replaceAll(" ", "_"),
    }),
  ).toEqual([]);
});

test("a typo in the hash alone is told from one in the seed", () => {
  const blamed = (typed) => miscopied(findSeedSlips({ ...CLEAN, ...typed }));
  expect(blamed({ commitment: commitment.replace("9", "8") })).toBe("hash");
  expect(blamed({ server: server.replace("6", "8") })).toBe("seed");
  expect(blamed({ commitment: "ab".repeat(32) })).toBeUndefined();
});

test("a full stop after a client seed or a salt is offered for removal", () => {
  expect(findClientSlips("gato99.")).toMatchObject([{ kind: "extra-text", repair: { client: "gato99" } }]);
  const salt = "1d947e6516c7f0fc10cd17931c69daa9";
  expect(findRoundSlips({ hash: "", salt: `${salt}.` })).toMatchObject([
    { kind: "extra-text", repair: { salt } },
  ]);
});

test("a hash with an O for every 0 is repaired", () => {
  expect(repairAll({ ...CLEAN, commitment: commitment.replaceAll("0", "O") })).toEqual(CLEAN);
  expect(findRoundSlips({ hash: commitment.replaceAll("0", "o"), salt: "" })).toMatchObject([
    { repair: { hash: commitment } },
  ]);
});
