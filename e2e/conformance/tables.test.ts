/** Each check lays the engine's constants out as the reference table has them, and compares. */

import { expect, test } from "vitest";
import { meanOf } from "../../src/engine/chance/distribution.ts";
import { CHAIN_LENGTH, CHAINS } from "../../src/engine/fairness/chains.ts";
import { POKER_PAYS } from "../../src/engine/games/cards/poker-hands.ts";
import { BACCARAT_PAYS } from "../../src/engine/games/chips/baccarat.ts";
import { ZOO_ANIMALS } from "../../src/engine/games/chips/zoo.ts";
import { BARS_TABLES } from "../../src/engine/games/picks/bars.table.ts";
import { KENO_CONFIRMED_HITS } from "../../src/engine/games/picks/keno.table.ts";
import { CASES_TABLES } from "../../src/engine/games/prizes/cases.table.ts";
import { DARTBOARDS, RING_ZONES } from "../../src/engine/games/prizes/darts.table.ts";
import { DIAMONDS_PRIZES } from "../../src/engine/games/prizes/diamonds.ts";
import { PACK_CARDS, SUSPECT_CARD } from "../../src/engine/games/prizes/packs.table.ts";
import { plinkoPrizes } from "../../src/engine/games/prizes/plinko.ts";
import { MAJOR_TABLES, MINOR_TABLES } from "../../src/engine/games/prizes/tarot.table.ts";
import { wheelSegments } from "../../src/engine/games/prizes/wheel.table.ts";
import { getGame } from "../../src/engine/games/registry.ts";
import * as samurai from "../../src/engine/games/slots/blue-samurai.table.ts";
import { SAMURAI_SPINS_AWARDED, SPECIAL_SPINS } from "../../src/engine/games/slots/blue-samurai.ts";
import { MAX_BONUS_SPINS, SCATTERS_FOR_BONUS } from "../../src/engine/games/slots/paylines.ts";
import { LINE_PAYS, PAYLINES, REELS, SCATTER_PAYS } from "../../src/engine/games/slots/reel-slots.table.ts";
import { BONUS_FACTOR, SPINS_AWARDED, WILD_FACTOR } from "../../src/engine/games/slots/reel-slots.ts";
import { CHICKEN_COURSE } from "../../src/engine/games/steps/chicken.ts";
import { TOWERS, towerLadder } from "../../src/engine/games/steps/dragon-tower.ts";
import { HAZARD_COUNTS } from "../../src/engine/games/steps/hazard-run.ts";
import { HOLES, molesLadder } from "../../src/engine/games/steps/moles.ts";
import { PUMP_COURSE } from "../../src/engine/games/steps/pump.ts";
import { SNAKES_TOTALS, snakesTile } from "../../src/engine/games/steps/snakes.ts";
import { prizesOf } from "../../src/engine/settle.ts";
import { KNOWN_ROUNDS } from "../../src/tools/known-rounds.ts";
import { jsonOf, namesIn } from "./reference.ts";

const mapValues = (record, make) =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, make(key, value)]));
const multipliers = (prizes) => prizes.map((prize) => prize.multiplier);
const byCount = (pays, first) =>
  Object.fromEntries(pays.map((pay, index) => [index + first, pay]).filter(([, pay]) => pay > 0));
const byRunLength = (table) => mapValues(table, (_, pays) => byCount(pays, 1));
const bonus = (spinsAwarded) => ({
  scattersNeeded: SCATTERS_FOR_BONUS,
  spinsAwarded,
  maxBonusSpins: MAX_BONUS_SPINS,
});

function expectRtps(game, rtps) {
  for (const [difficulty, rtp] of Object.entries(rtps))
    expect(getGame(game).rtp({ difficulty }).low).toBeCloseTo(rtp, 9);
}

function expectCourse(course, table, hazards) {
  expect([course.pays, course.positions.length, HAZARD_COUNTS]).toEqual([
    table.multipliers,
    table.positions,
    hazards,
  ]);
}

function expectReels({ reels, payouts, ...table }) {
  expect([REELS, PAYLINES, bonus(SPINS_AWARDED)]).toEqual([reels, payouts.paylines, table.bonus]);
  expect([byRunLength(LINE_PAYS), byCount(SCATTER_PAYS, 0)]).toEqual([payouts.linePays, payouts.scatterPays]);
  expect([WILD_FACTOR, BONUS_FACTOR]).toEqual([payouts.wildSubstitutionMultiplier, payouts.bonusMultiplier]);
}

const CHECKS = {
  baccarat(table) {
    expect(BACCARAT_PAYS).toEqual(table.multipliers);
    for (const [side, rtp] of Object.entries(table.rtp))
      expect(meanOf(prizesOf("baccarat", { chips: { [side]: 1 } }))).toBeCloseTo(rtp, 4);
  },
  bars(table) {
    expect(BARS_TABLES).toEqual(table.rows);
    expectRtps("bars", table.rtp);
  },
  "blue-samurai"({ payouts, ...table }) {
    expect([samurai.REEL_HEIGHTS, samurai.SAMURAI_SYMBOLS]).toEqual([table.reelHeights, table.symbols]);
    expect({ outer: samurai.OUTER_WEIGHTS, inner: samurai.INNER_WEIGHTS }).toEqual(table.weightsPerThousand);
    expect([bonus(SAMURAI_SPINS_AWARDED), SPECIAL_SPINS]).toEqual([table.bonus, table.special.spins]);
    expect(byRunLength(samurai.REGULAR_LINE_PAYS)).toEqual(payouts.regularLinePays);
    expect(byRunLength(samurai.BONUS_LINE_PAYS)).toEqual(payouts.bonusLinePays);
    expect([samurai.SPECIAL_PAYS, samurai.SAMURAI_PAYLINES]).toEqual([payouts.specialPays, payouts.paylines]);
  },
  cases(table) {
    expect(CASES_TABLES).toEqual(table.rows);
    expectRtps("cases", table.rtp);
  },
  chains(table) {
    const salted = table.chains.filter((chain) => chain.salt);
    expect(CHAINS).toEqual(
      salted.map(({ id, site, game, terminatingHash, salt, block, seedingPost, status }) => ({
        ...{ id, site, game, salt, block },
        terminatingHash: terminatingHash ?? undefined,
        announcement: seedingPost,
        confirmed: status === "walked",
      })),
    );
    for (const { id, game, edge, length, realHashes } of salted) {
      expect(KNOWN_ROUNDS[id] ?? []).toEqual(realHashes.map(({ steps, hash }) => [steps, hash]));
      expect(getGame(game).rtp({}).low).toBe(1 - edge);
      if (length) expect(CHAIN_LENGTH).toBe(length);
    }
  },
  chicken: (table) => expectCourse(CHICKEN_COURSE, table, table.deaths),
  darts(table) {
    const boards = mapValues(DARTBOARDS, (difficulty, { edges, wedges, pays }) => ({
      rtp: expect.closeTo(getGame("darts").rtp({ difficulty }).low, 9),
      multipliers: pays,
      rings: RING_ZONES.map((zone, ring) => ({ zone, upTo: edges[ring]?.radius ?? 0.5 })),
      wedges,
    }));
    expect(table.boards).toEqual(boards);
  },
  diamonds(table) {
    expect(mapValues(DIAMONDS_PRIZES, (_, prize) => prize.multiplier)).toEqual(table.multipliers);
    expect(mapValues(DIAMONDS_PRIZES, (_, prize) => Math.round(prize.chance * 16807))).toEqual(table.ways);
  },
  "dragon-tower"(table) {
    expect(mapValues(TOWERS, (level) => multipliers(towerLadder(level)))).toEqual(table.multipliers);
    expect(mapValues(TOWERS, (_, { eggs, tiles }) => ({ eggs, tiles: tiles.length }))).toEqual(table.levels);
    expect(mapValues(TOWERS, (_, tower) => tower.confirmed)).toEqual({
      hard: [],
      expert: [],
      ...table.confirmedRows,
    });
  },
  keno(table) {
    const each = (make) =>
      mapValues(table.rtp, (risk, rows) =>
        mapValues(rows, (picks) => make(getGame("keno").prizes({ risk, picks: Array(+picks) }))),
      );
    expect(each(multipliers)).toEqual(table.multipliers);
    expect(table.rtp).toEqual(each((prizes) => expect.closeTo(meanOf(prizes), 5)));
    expect(KENO_CONFIRMED_HITS).toEqual(table.confirmedHits);
  },
  moles(table) {
    expect(mapValues(table.multipliers, (moles) => multipliers(molesLadder(+moles)))).toEqual(
      table.multipliers,
    );
    expect(HOLES).toHaveLength(table.holes);
  },
  packs(table) {
    expect(PACK_CARDS).toEqual(
      table.cards.map(({ id, upTo, multiplier, rarity }) => ({ id, upTo, multiplier, rarity })),
    );
    expect(table.suspect).toMatchObject(SUSPECT_CARD);
  },
  plinko({ multipliers: table }) {
    const ours = mapValues(table, (risk, boards) =>
      mapValues(boards, (rows) => multipliers(plinkoPrizes({ risk, rows: +rows }))),
    );
    expect(ours).toEqual(table);
  },
  pump: (table) => expectCourse(PUMP_COURSE, table, table.pops),
  "scarab-spin": expectReels,
  snakes({ firstRoll, laterRolls }) {
    const onRoll = (roll) =>
      mapValues(firstRoll, (level) => SNAKES_TOTALS.map((total) => snakesTile(level, total, roll)));
    expect([onRoll(0), onRoll(1)]).toEqual([firstRoll, laterRolls]);
  },
  tarot(table) {
    expect([MINOR_TABLES, MAJOR_TABLES]).toEqual([table.minor, table.major]);
    expectRtps("tarot", table.rtp);
  },
  "tome-of-life": expectReels,
  "video-poker"(table) {
    expect([POKER_PAYS, Number(getGame("video-poker").rtp({}).low.toFixed(6))]).toEqual([
      table.multipliers,
      table.rtp,
    ]);
  },
  wheel({ multipliers: table }) {
    expect(
      mapValues(table, (risk, wheels) =>
        mapValues(wheels, (size) => wheelSegments({ risk, segments: +size })),
      ),
    ).toEqual(table);
  },
  zoo(table) {
    expect(mapValues(ZOO_ANIMALS, (_, animal) => animal.pays)).toEqual(table.multipliers);
    expect(mapValues(ZOO_ANIMALS, (_, animal) => animal.slots)).toEqual(table.weights);
  },
};

test.each(namesIn("tables"))("the engine's %s table equals the reference", (name) => {
  expect(CHECKS).toHaveProperty([name]);
  CHECKS[name](jsonOf("tables", name));
});
