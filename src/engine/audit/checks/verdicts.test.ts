import { describe, expect, test } from "vitest";
import { cardNumbers } from "../../games/cards/deck.fixtures.ts";
import { auditOf, paying, RECORDS, recordOf } from "../records.fixtures.ts";

/** "match", "mismatch", "doubt: reason" or "unchecked: reason". */
function verdictOf(record, part) {
  const { verdict, reason, recorded } = auditOf([record]).rows[0][part];
  return reason ? `${recorded === undefined ? "unchecked" : "doubt"}: ${reason}` : verdict;
}

describe.each(Object.entries(RECORDS))("%s", (game, { pays: multiplier, tampered }) => {
  test("a true record matches", () => {
    expect([verdictOf(recordOf(game), "outcome"), verdictOf(recordOf(game), "payout")]).toEqual([
      "match",
      "match",
    ]);
  });

  test("a changed outcome is reported", () => {
    expect(verdictOf(recordOf(game, tampered), "outcome")).toBe(
      game === "hilo" ? "doubt: hilo-cards" : "mismatch",
    );
  });

  test("a changed payout is reported, in the multiplier or in the sum alone", () => {
    const wrong = paying(multiplier / 2 || 1);
    expect(verdictOf(recordOf(game, {}, wrong), "payout")).toBe(
      game === "blue-samurai" ? "doubt: second-hand" : "mismatch",
    );
    expect(verdictOf(recordOf(game, {}, { payout: wrong.payout }), "payout")).toBe("mismatch");
  });
});

const chips = (value, amount = 2) => ({ colors: [{ value, amount }] });
const freeSpin = { offsets: [24, 13, 7, 25, 6], bonusTotal: 15, bonusRemaining: 14 };
const bought = { lines: 20, rounds: Array(15).fill(freeSpin) };
const table = (dealer, ...player) => ({
  player: player.map(([held, actions]) => ({ cards: cardNumbers(held), actions: actions.split(" ") })),
  dealer: [{ cards: cardNumbers(dealer), actions: ["deal"] }],
  _hole: undefined,
});
// A split with a doubled win and a loss returns 4 on 3; insurance lost and the hand won, 2 on 1.5.
const DOUBLED = table("10C 8C", ["8S 3D 9C", "deal split double"], ["8D 9D", "deal split stand"]);
const INSURED = table("AH 6D", ["10H 9S", "deal insurance stand"]);
const SPLIT_ACES = table("KC 3H 7S", ["AD 9H", "deal split stand"], ["AC KS", "deal split full stand"]);
const RESPLIT = table("10C 7C", ...["8S KS", "8D QD", "8H JH"].map((held) => [held, "deal split stand"]));
const EIGHT_LEVELS = {
  difficulty: "medium",
  _rounds: Array(9).fill([0, 1]),
  tilesSelected: Array(8).fill(0),
};
const filled = (symbol, cells) => Array(cells).fill(symbol);
const samuraiSpin = (type, second) => ({
  type,
  view: [filled("s1", 3), second, filled("s3", 4), filled("s4", 4), filled("samurai", 3)],
});
// No line wins, and the special locks four samurai, which pay 2.5.
const SPECIAL = {
  rounds: [
    samuraiSpin("regular", filled("s2", 4)),
    ...Array(5).fill(samuraiSpin("special", filled("samurai", 4))),
  ],
};
const round = (type, result, multiplier) => ({
  id: "r",
  type,
  result,
  cashoutAt: 3,
  amount: 2,
  ...paying(multiplier),
});

test.each([
  ["a stake of 0", recordOf("dice", {}, { amount: 0, payout: 0 }), "match"],
  ["a stake of 0 with a wrong multiplier", recordOf("dice", {}, { amount: 0, ...paying(0) }), "mismatch"],
  ["a Dice tie that won", recordOf("dice", { target: 28.07 }, paying(3.5)), "doubt: exact-tie"],
  [
    "a huge win paid short",
    recordOf("limbo", { result: 9e5, multiplierTarget: 5e5 }, paying(2e5)),
    "doubt: win-limit",
  ],
  [
    "a huge win not paid at all",
    recordOf("limbo", { result: 9e5, multiplierTarget: 5e5 }, paying(0)),
    "mismatch",
  ],
  [
    "a sum rounded to the coin's unit",
    recordOf("mines", {}, { amount: 1e-7, payout: 1.3e-7 }),
    "doubt: rounding",
  ],
  [
    "an unconfirmed Keno prize",
    recordOf("keno", { risk: "high", selectedNumbers: [18, 2] }),
    "doubt: second-hand",
  ],
  [
    "an unconfirmed tower level",
    recordOf("dragon-tower", { tilesSelected: [1, 2, 1, 3, 0, 2, 3] }),
    "doubt: second-hand",
  ],
  [
    "a full house",
    recordOf("video-poker", { playerHand: cardNumbers("8D 8H JS JD JH") }),
    "doubt: second-hand",
  ],
  ["a second-hand chip", recordOf("roulette", chips("parityEven")), "doubt: second-hand"],
  ["an unknown chip", recordOf("roulette", chips("split1")), "unchecked: unreadable"],
  ["Roulette for nothing", recordOf("roulette", chips("colorBlack", 0)), "unchecked: unreadable"],
  [
    "picks that go on past a mine",
    recordOf("mines", { rounds: [{ field: 2 }, { field: 0 }] }, paying(0)),
    "match",
  ],
  ["a bought bonus", recordOf("tome-of-life", bought, paying(45 / 37)), "match"],
  ["a missing stake", recordOf("dice", {}, { amount: undefined }), "unchecked: unreadable"],
  [
    "a tiny stake at a huge multiplier, paid short",
    recordOf("limbo", { result: 9e5, multiplierTarget: 1e4 }, { ...paying(2), value: 0.001 }),
    "mismatch",
  ],
  [
    "chips that fall short of the stake",
    recordOf("roulette", chips("colorBlack", 1), paying(1)),
    "unchecked: unreadable",
  ],
  [
    "a surrender",
    recordOf("blackjack", { player: [{ cards: cardNumbers("4H QH"), actions: ["surrender"] }] }, paying(0.5)),
    "unchecked: unreadable",
  ],
  ["a payout short by a ten-thousandth", recordOf("dice", {}, paying(1.9998)), "mismatch"],
  ["a sum alone short by a ten-thousandth", recordOf("dice", {}, { payout: 3.9996 }), "mismatch"],
  ["a double after a split", recordOf("blackjack", DOUBLED, paying(4 / 3)), "match"],
  ["a double that was ignored", recordOf("blackjack", DOUBLED, paying(1)), "mismatch"],
  ["insurance", recordOf("blackjack", INSURED, paying(2 / 1.5)), "match"],
  ["insurance that was ignored", recordOf("blackjack", INSURED, paying(2)), "mismatch"],
  ["split aces, which a record says stood", recordOf("blackjack", SPLIT_ACES, paying(1.5)), "match"],
  [
    "a dealer who has not finished",
    recordOf("blackjack", table("10C 6D", ["10H 8S", "stand"])),
    "unchecked: unreadable",
  ],
  [
    "a Blue Samurai special, whose prize nothing confirms",
    recordOf("blue-samurai", SPECIAL, paying(2.5)),
    "unchecked: second-hand",
  ],
  [
    "a Blue Samurai special that paid nothing",
    recordOf("blue-samurai", SPECIAL, paying(0)),
    "doubt: second-hand",
  ],
  [
    "a Limbo target of four decimals",
    recordOf("limbo", { multiplierTarget: 1.0102 }, paying(1.0102)),
    "match",
  ],
  [
    "an eleventh Keno pick",
    recordOf("keno", { selectedNumbers: [...Array(11).keys()] }),
    "unchecked: unreadable",
  ],
  ["a second split, paid", recordOf("blackjack", RESPLIT, paying(2)), "match"],
  ["a second split, not paid", recordOf("blackjack", RESPLIT, paying(0)), "mismatch"],
  ["Dragon Tower's 25.11 for 25.12", recordOf("dragon-tower", EIGHT_LEVELS, paying(25.11)), "match"],
  [
    "Dragon Tower's 25.10 for 25.12",
    recordOf("dragon-tower", EIGHT_LEVELS, paying(25.1)),
    "doubt: second-hand",
  ],
  ["a Crash cash-out", round("crash", "autocashout", 3), "match"],
  ["a short Slide win", round("slide", "autocashout", 2), "mismatch"],
  ["a Crash stopped by hand", round("crash", "stopped", 2.0573938), "match"],
  ["a Crash stopped by hand and not paid", round("crash", "stopped", 0), "mismatch"],
  ["a bust that paid", round("crash", "busted", 3), "mismatch"],
])("payout: %s", (_, record, verdict) => {
  expect(verdictOf(record, "payout")).toBe(verdict);
});

const hands = (...lists) => lists.map((list) => ({ cards: cardNumbers(list), actions: ["deal", "split"] }));
// The stream starts 4H QH 4C 2C QS 5H 9H 10H.
const split = (second) => ({ player: hands("4H 5H", second), dealer: hands("4C 2C 9H 10H") });
const [paidSpin] = RECORDS["scarab-spin"].state.rounds;

test.each([
  ["a split, in any order", recordOf("blackjack", split("QH QS")), "match"],
  ["a split with another card", recordOf("blackjack", split("QH KS")), "mismatch"],
  [
    "a bust, whose hole card is kept apart",
    recordOf("blackjack", { player: hands("4H QH QS"), dealer: hands("4C") }),
    "match",
  ],
  ["a hole card that is not the dealer's", recordOf("blackjack", { _hole: 51 }), "mismatch"],
  [
    "Limbo before September 2022",
    recordOf("limbo", { result: 1.9 }, { createdAt: Date.UTC(2021, 7) }),
    "doubt: old-limbo",
  ],
  ["Limbo within the cent", recordOf("limbo", { result: 1.81 }), "doubt: rounding"],
  [
    "a card that the player did not ask for",
    recordOf("blackjack", { player: [{ cards: cardNumbers("4H QH QS"), actions: ["stand"] }] }),
    "unchecked: unreadable",
  ],
  [
    "symbols that are not those of the stops",
    recordOf("scarab-spin", { rounds: [{ ...paidSpin, view: [["wild"]] }] }),
    "mismatch",
  ],
  [
    "played levels that are not the tower's",
    recordOf("dragon-tower", { playedRounds: [[1, 2, 3]] }),
    "mismatch",
  ],
  [
    "symbols written like our own separator",
    recordOf("scarab-spin", { rounds: [{ ...paidSpin, view: [["a | b"]] }] }),
    "mismatch",
  ],
  [
    "a level with four eggs",
    recordOf("dragon-tower", { _rounds: Array(9).fill([1, 2, 0, 1]) }),
    "unchecked: unreadable",
  ],
  ["a roll between two hundredths", recordOf("dice", { result: 28.071 }), "mismatch"],
  ["a bought bonus's spins", recordOf("tome-of-life", bought), "doubt: bought-bonus"],
  ["a spin too many", recordOf("scarab-spin", { rounds: [paidSpin, paidSpin] }), "doubt: bonus-spins"],
  [
    "gems in another order",
    recordOf("diamonds", { hand: ["yellow", "yellow", "blue", "green", "orange"] }),
    "doubt: gem-order",
  ],
  ["another seed", recordOf("dice", {}, { serverSeedHash: "a".repeat(64) }), "unchecked: no-seed"],
  ["no nonce", recordOf("dice", {}, { nonce: undefined }), "unchecked: unreadable"],
  ["no result", recordOf("dice", { result: undefined }), "unchecked: unreadable"],
  [
    "an unknown state",
    recordOf("dice", {}, { stateDice: undefined, stateFuture: {} }),
    "unchecked: unknown-game",
  ],
  ["an open bet", recordOf("dice", {}, { active: true }), "unchecked: unsettled"],
  ["another studio's Dice", recordOf("dice", {}, { type: "thirdparty" }), "unchecked: other-studio"],
  ["sports", { id: "s", type: "swish" }, "unchecked: sports"],
  ["Crash", round("crash", "busted", 0), "unchecked: no-round-hash"],
])("outcome: %s", (_, record, verdict) => {
  expect(verdictOf(record, "outcome")).toBe(verdict);
});

test.each(["amount", "payout", "payoutMultiplier"])(
  "a record with no %s is never said to be paid wrongly",
  (field) => {
    expect(verdictOf(recordOf("dice", {}, { [field]: undefined }), "payout")).toBe("unchecked: unreadable");
  },
);

test.each(["amount", "payout"])("what a false result owes is unknown if its record has no %s", (field) => {
  const { owed } = auditOf([recordOf("dice", { result: 99 }, { [field]: undefined })]).report;
  expect(owed).toMatchObject({ unknown: 1, underpaid: { bets: 0 }, overpaid: { bets: 0 } });
});
