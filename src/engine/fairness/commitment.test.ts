import { createHash } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { checkCommitment } from "./commitment.ts";
import { anySeed } from "./stream.fixtures.ts";

// FIPS 180-4's example: SHA-256 of "abc".
const ABC = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";

test("a seed matches node:crypto's hash of it, and no longer with a space added", () => {
  fc.assert(
    fc.property(anySeed, (seed) => {
      const hash = createHash("sha256").update(seed).digest("hex");
      expect(checkCommitment(seed, hash).verdict).toBe("match");
      expect(checkCommitment(` ${seed}`, hash).verdict).toBe("mismatch");
    }),
  );
});

test.each([
  ABC.toUpperCase(),
  ` ${ABC}\r\n`,
  `0x${ABC}`,
  `"${ABC}",`,
  `“${ABC}”`,
  `SHA-256: ${ABC}`,
  `\u200b${ABC}\ufeff`,
  ABC.match(/.{8}/g).join(" "),
  ABC.match(/../g).join(":"),
])("reads the spelling %j", (spelling) => {
  expect(checkCommitment("abc", spelling).verdict).toBe("match");
});

test.each([
  [undefined, "absent"],
  ["  ", "absent"],
  [ABC.slice(1), "malformed"],
  [`${ABC}0`, "malformed"],
  [ABC.replace("b", "g"), "malformed"],
])("%j cannot be checked: %s", (commitment, reason) => {
  expect(checkCommitment("abc", commitment)).toEqual({ verdict: "unchecked", reason, computed: ABC });
});

test("a pair that fits by its bytes is another casino's, and no mismatch", () => {
  expect(checkCommitment("616263", ABC)).toMatchObject({ verdict: "unchecked", reason: "hash-of-bytes" });
  expect(checkCommitment("616264", ABC).verdict).toBe("mismatch");
});
