import { expect, test } from "vitest";
import { parseRoute } from "../../src/input/fragment.ts";
import { readPaste } from "../../src/input/paste/read-paste.ts";
import { bytesOf } from "./reference.ts";

test.each(JSON.parse(bytesOf("inputs", "pastes.json")))("a paste: $name", ({ text, fields }) => {
  const pasted = readPaste(text, parseRoute(""));
  if (fields) expect({ game: pasted.game, ...pasted.fields }).toEqual(fields);
  else expect(pasted).toEqual({ refusal: "other-casino", name: new URL(text).host });
});
