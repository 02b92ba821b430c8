import { expect, test } from "vitest";
import { ALL_RECORDS, auditOf } from "../../engine/audit/records.fixtures.ts";
import { verify } from "../../engine/verify.ts";
import { formatFor } from "../../i18n/format.ts";
import { wordsOfGame } from "../../i18n/games/all-game-words.ts";
import { formatsWith } from "../../i18n/games/game-format.ts";
import { inReadersMarks, isOutcomeLike, isPayout } from "./archived-claim.ts";

const bets = auditOf(ALL_RECORDS).rows.map((row) => [
  row.game,
  row,
  verify(row.game, { ...row, ...row.options }),
]);

test.each(bets)(
  "in %s, a record's outcome passes in either language, and a sentence does not",
  (game, { recorded }, outcome) => {
    const formats = formatsWith(wordsOfGame(game));
    for (const format of Object.values(formats)) {
      const written =
        typeof recorded === "number"
          ? format.number(recorded, 10)
          : recorded.split(" ").map(format.term).join(" ");
      expect(isOutcomeLike(written, outcome, formats), written).toBe(true);
    }
    for (const claim of ["", "Escribe a soporte", "11,11 evil.example", "jugador pedir seguro"])
      expect(isOutcomeLike(claim, outcome, formats)).toBe(false);
  },
);

test("nor does another game's outcome, a telephone number, or a payout in words", () => {
  for (const claim of ["AS", "600 123 456", "600123456"])
    expect(isOutcomeLike(claim, { roll: 1 }, formatsWith(wordsOfGame("dice")))).toBe(false);
  expect(["1,5×", "0.00000125", "1× o llama"].map(isPayout)).toEqual([true, true, false]);
});

test.each([
  ["12,34", "12.34"],
  ["12.34", "12.34"],
  ["1.234,5×", "1,234.5×"],
  ["1.125×", "1.125×"],
  ["3 11 | 40", "3 11 | 40"],
])("a link's %s is shown in Mexico as %s", (claim, shown) => {
  expect(inReadersMarks(claim, formatFor("es", "es-MX"))).toBe(shown);
});
