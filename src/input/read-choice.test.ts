import { expect, test } from "vitest";
import { choicesOf } from "../engine/index.ts";
import { readChoice } from "./read-choice.ts";
import { writeChoice } from "./write-choice.ts";

const read = (game, name, text) => readChoice(name, choicesOf(game)[name], text);

test.each([
  ["keno", "picks", " 03, 7 40,", [3, 7, 40]],
  ["blackjack", "actions", "noinsurance, HIT", ["noInsurance", "hit"]],
  ["hilo", "start", "10h", "10H"],
  ["video-poker", "holds", "", []],
  ["dice", "target", "50,5", 50.5],
  ["pump", "steps", " 4 ", 4],
  ["roulette", "chips", "colorred: 5, number17:0.5,row1:1e-8", { colorRed: 5, number17: 0.5, row1: 1e-8 }],
])("%s reads %s from %j, and writes it so that it reads again", (game, name, text, value) => {
  expect(read(game, name, text)).toEqual(value);
  expect(read(game, name, writeChoice(value))).toEqual(value);
});

test.each([
  ["keno", "picks", "1,x", "unknown-choice", "x"],
  ["roulette", "chips", "colorRed:0,5", "not-chips", "5"],
  ["roulette", "chips", "colorRed", "not-chips", "colorRed"],
  ["roulette", "chips", "row1:1,row1:2", "repeated-choice", "row1"],
  ["zoo", "chips", "__proto__:1", "unknown-choice", "__proto__"],
])("%s refuses %s %j by name", (game, name, text, code, detail) => {
  expect(() => read(game, name, text)).toThrow(expect.objectContaining({ code, detail }));
});
