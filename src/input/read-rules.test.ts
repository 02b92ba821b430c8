import { expect, test } from "vitest";
import { afterBets } from "../engine/simulator/rules.fixtures.ts";
import { readRules, readStrategies } from "./read-rules.ts";

const blocks = [afterBets("every", 1, "lose", "increaseByPercentage", 100)];
const saved = JSON.stringify({ label: "mine", blocks }, null, 2);
const FENCE = "```";

test.each([
  ["shared", JSON.stringify({ name: "mine", options: { conditions: { blocks } } })],
  ["in a code fence", `${FENCE}json\r\n${saved}\r\n${FENCE}\r\n`],
  ["in a bare fence, within a message", `Try this one:\n${FENCE}${saved}${FENCE}\nGood luck`],
  ["as inline code", `\`${saved}\``],
])("a strategy is read when %s", (_how, text) => {
  expect(readStrategies(text)).toEqual([{ label: "mine", blocks }]);
});

test("a backtick in a label is no fence", () => {
  expect(readStrategies(JSON.stringify({ label: "`a`", blocks }))).toEqual([{ label: "`a`", blocks }]);
});

test.each(["[]", '{"label":"empty","blocks":[]}'])("%s is refused as holding no rules", (text) => {
  expect(() => readStrategies(text)).toThrow("no-rules");
});

test("500 rules are read, and 501 are too many", () => {
  const many = (count) => JSON.stringify(Array(count).fill(blocks[0]));
  expect(readRules(many(500))).toHaveLength(500);
  expect(() => readRules(many(501))).toThrow("too-many-rules");
});
