import type { SeedPair } from "../../fairness/blocks.ts";
import { streamsOf } from "../../fairness/kernel/nonce-blocks.ts";
import { type Check, disagree, isClose, MATCH, unchecked } from "../check.ts";
import type { Bet } from "../history/bet.ts";
import { optionsIn } from "../reading/settle-record.ts";

/** Covers the binary noise in Dice's results, such as 25.060000000000002. */
const TOLERANCE = 1e-9;
const NO_SEED = unchecked("no-seed");

/** The verdict on an outcome before any seed is known. */
export function outcomeWithoutSeed({ decoding, pair, nonce }: Bet): Check {
  if ("obstacle" in decoding) return unchecked(decoding.obstacle);
  if (!decoding.decoder.outcome)
    return unchecked(decoding.decoder.round?.(decoding.state) ? "round-in-verifier" : "no-round-hash");
  return pair && nonce !== undefined ? NO_SEED : unchecked("unreadable");
}

/** Checks the bets of one pair against its revealed seed. It is quickest in order of nonce. */
export function outcomeChecker(seeds: SeedPair): (bet: Bet) => Check {
  const streamAt = streamsOf(seeds);
  return (bet) => {
    const { decoding, nonce, time } = bet;
    if (nonce === undefined || "obstacle" in decoding || !decoding.decoder.outcome)
      return outcomeWithoutSeed(bet);
    const { decoder, state } = decoding;
    const compare = decoding.decoder.outcome;
    const outcome = decoder.game.draw(streamAt(nonce), optionsIn(decoding));
    const recorded = compare.recorded(state);
    const expected = compare.expected(outcome, state);
    const agree =
      typeof expected === "number" ? isClose(Number(recorded), expected, TOLERANCE) : recorded === expected;
    if (agree) return MATCH;
    // Without a hash, the seed itself may be what is wrong.
    if (!bet.pair?.committed) return disagree({ recorded, expected }, "uncommitted-seed");
    return disagree(
      { recorded, expected },
      decoder.guessed ? "guessed-shape" : compare.doubt?.(state, outcome, time),
    );
  };
}
