import { expect, test } from "vitest";
import { playWords } from "../../fairness/stream.fixtures.ts";
import { verify } from "../../verify.ts";
import { getGame } from "../registry.ts";
import { testGame, total } from "../test-game.fixtures.ts";
import { LINE_PAYS, REELS, SCATTER_PAYS } from "./reel-slots.table.ts";
import * as fixtures from "./scarab-spin.fixtures.ts";
import { averageLine, countChances, wordsForStops } from "./slots.fixtures.ts";

testGame("scarab-spin", {
  ...fixtures,
  rtp: [97.83, 97.83],
});

const THREE_SCATTERS = wordsForStops(12, 19, 29, 0, 0);

test("reel bonuses retrigger up to 180 spins", () => {
  const { spins, doubts } = playWords("scarab-spin", [], { lines: 20 }, (index) => THREE_SCATTERS[index % 5]);
  expect([spins.length, doubts]).toEqual([181, ["bonus-cap"]]);
  const recorded = {
    serverSeed: "a1c0b94f9a5e5ab9c0f08f2982537bd8",
    clientSeed: "d99174a86f29ac19c0b512e04b99461b",
    nonce: 22,
  };
  expect(verify("scarab-spin", recorded).spins).toHaveLength(31);
});

test("five wilds are not tripled in a bonus", () => {
  const { spins, doubts } = playWords("scarab-spin", [...THREE_SCATTERS, ...wordsForStops(15, 5, 7, 29, 6)], {
    lines: 1,
  });
  expect([spins[1].multiplier, doubts]).toEqual([10_000, ["five-wilds"]]);
});

test("Scarab Spin and Tome of Life return 97.827 per cent", () => {
  const share = (strip, symbol) => strip.filter((face) => face === symbol).length / strip.length;
  const line = averageLine(
    REELS.map((strip) => [...new Set(strip)].map((symbol) => [symbol, share(strip, symbol)])),
    LINE_PAYS,
    2,
  );
  const scatters = countChances(REELS.map((strip) => 3 * share(strip, "scatter")));
  const spin = line + total(scatters.map((chance, count) => chance * SCATTER_PAYS[count]));
  const fiveWilds = 10_000 * REELS.reduce((p, strip) => p * share(strip, "wild"), 1);
  const awarded = 15 * total(scatters.slice(3));
  const rtp = spin + (awarded / (1 - awarded)) * (3 * spin - 2 * fiveWilds);
  expect(rtp).toBeCloseTo(0.97827, 5);
  expect(getGame("scarab-spin").rtp({}).low).toBeCloseTo(rtp, 5);
  const boughtBonus = (15 / (1 - awarded)) * (3 * spin - 2 * fiveWilds);
  expect(getGame("tome-of-life").rtp({ bought: true }).low).toBeCloseTo(boughtBonus / 37, 5);
});
