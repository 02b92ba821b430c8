import { expect, test } from "vitest";
import { getGame } from "../../src/engine/games/registry.ts";
import { parseRoute } from "../../src/input/fragment.ts";
import { joinPaste } from "../../src/input/paste/join-paste.ts";
import { readPaste } from "../../src/input/paste/read-paste.ts";
import { readLinkedRecord } from "../../src/input/read-linked-record.ts";
import { standingOfRecord } from "../../src/reports/audit/naming.ts";
import { GENERATED_SEED, jsonOf } from "./reference.ts";

test.each([...jsonOf("inputs", "pastes"), ...jsonOf("inputs", "more-pastes")])(
  "a paste: $name",
  ({ text, fields }) => {
    const pasted = readPaste(text, parseRoute(""));
    if (fields) expect({ game: pasted.game, ...pasted.fields }).toEqual(fields);
    else expect(pasted).toEqual({ refusal: "other-casino", name: new URL(text).host });
  },
);

test("of the tampered archive's records, pasted one by one, exactly five do not match", () => {
  const verdicts = jsonOf("archives", "generated-tampered").map((record) => {
    const paste = (now, text) => joinPaste(readPaste(text, now), now).route;
    const { game, params } = [JSON.stringify(record), GENERATED_SEED].reduce(paste, parseRoute(""));
    return [record.data.nonce, standingOfRecord(readLinkedRecord(params, getGame(game)))];
  });
  expect(verdicts.filter(([, verdict]) => verdict !== "match")).toEqual(
    [9, 13, 19, 44, 61].map((nonce) => [nonce, "mismatch"]),
  );
});
