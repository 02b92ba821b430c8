import { expect, test } from "vitest";
import { getGame } from "../engine/games/registry.ts";
import { readSeenItems } from "./read-seen.ts";

const read = (game, text) => readSeenItems("seen", text, getGame(game).recognisable, 5, game);

test.each([
  ["keno", "3, 07;8-13 y 17.", [3, 7, 8, 13, 17]],
  ["mines", "[0,24]", [0, 24]],
  ["blackjack", "10h, AS Td q♣\ufe0e A ♠", ["10H", "AS", "10D", "QC", "AS"]],
  ["diamonds", "Púrpura, verde and PINK, orange, celeste", ["purple", "green", "pink", "pink", "cyan"]],
])("%s: %j", (game, text, items) => {
  expect(read(game, text)).toEqual(items);
});

test.each([
  ["keno", "0", "unknown-item"],
  ["keno", "?", "unknown-item"],
  ["mines", "25", "unknown-item"],
  ["video-poker", "A K", "needs-suit"],
  ["keno", "4 4", "repeated-item"],
  ["video-poker", "AS as", "repeated-item"],
  ["keno", "1 2 3 4 5 6", "too-many-items"],
])("%s: %j is refused: %s", (game, text, code) => {
  expect(() => read(game, text)).toThrow(code);
});
