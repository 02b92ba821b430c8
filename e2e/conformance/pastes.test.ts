import { expect, test } from "vitest";
import { getGame } from "../../src/engine/games/registry.ts";
import { parseRoute } from "../../src/input/fragment.ts";
import { paste, questionsOf, wrongIn } from "../../src/input/paste/paste.fixtures.ts";
import { readLinkedRecord } from "../../src/input/read-linked-record.ts";
import { verdictOfRecord } from "../../src/reports/audit/naming.ts";
import { GENERATED_SEED, jsonOf } from "./reference.ts";

const HOME = parseRoute("");

test.each([...jsonOf("inputs", "pastes"), ...jsonOf("inputs", "more-pastes")])(
  "a paste: $name",
  ({ name, text, fields }) => {
    const route = paste(text, HOME);
    if (!fields) return expect(route.casino).toBe(new URL(text).host);
    const filled = Object.entries(route.params).filter(
      ([key, value]) => value && !/^(ask-|confirm|record)/.test(key),
    );
    expect({ game: route.game, ...Object.fromEntries(filled) }).toEqual({ game: "dice", ...fields });
    expect(questionsOf(route).length > 0).toBe(name.startsWith("no labels"));
  },
);

test.each(jsonOf("inputs", "unclear-pastes"))("an unclear paste: $name", ({ text, truth }) => {
  const route = paste(text, HOME);
  expect(wrongIn(route, truth)).toEqual([]);
  for (const { field, offers, values, proposal } of questionsOf(route)) {
    if (truth[field]) expect(values ?? offers).toContain(truth[field]);
    if (proposal) expect(proposal).toBe(truth[field]);
  }
});

test.each(jsonOf("inputs", "other-casinos"))("another casino: $name", ({ text, seedFitsHash }) => {
  const pasted = paste(text, HOME);
  expect(pasted).toHaveProperty("casino");
  expect(pasted.fit !== undefined).toBe(seedFitsHash === true);
});

test("of the tampered archive's records, pasted one by one, exactly five do not match", () => {
  const verdicts = jsonOf("archives", "generated-tampered").map((record) => {
    const { game, params } = paste(GENERATED_SEED, paste(JSON.stringify(record), HOME));
    return [record.data.nonce, verdictOfRecord(readLinkedRecord(params, getGame(game)))];
  });
  expect(verdicts.filter(([, verdict]) => verdict !== "match")).toEqual(
    [9, 13, 19, 44, 61].map((nonce) => [nonce, "mismatch"]),
  );
});
