import { streamsOf } from "../fairness/kernel/nonce-blocks.ts";
import type { Bet, Pair } from "./bet.ts";
import { type Check, disagree, isClose, MATCH, unchecked } from "./check.ts";
import type { Play } from "./read-record.ts";
import { optionsIn } from "./settle-record.ts";

/** Covers the binary noise in Dice's results, such as 25.060000000000002. */
const TOLERANCE = 1e-9;
const NO_SEED = unchecked("no-seed");

/** The verdict on an outcome before any seed is known. */
export function outcomeWithoutSeed(play: Play, located: boolean): Check {
  if ("obstacle" in play) return unchecked(play.obstacle);
  if (!play.rule.outcome)
    return unchecked(play.rule.round?.(play.state) ? "round-in-verifier" : "no-round-hash");
  return located ? NO_SEED : unchecked("unreadable");
}

/** Checks each bet of the pair against its server seed, or takes those verdicts back if it has none. */
export function checkOutcomes({ serverSeed, clientSeed, bets }: Pair): void {
  const streamAt = serverSeed === undefined ? undefined : streamsOf({ serverSeed, clientSeed });

  function check({ play, nonce, time }: Bet): Check {
    if (!streamAt || nonce === undefined || "obstacle" in play || !play.rule.outcome) {
      return outcomeWithoutSeed(play, nonce !== undefined);
    }
    const { rule, state } = play;
    const compare = play.rule.outcome;
    const outcome = rule.game.draw(streamAt(nonce), optionsIn(play));
    const recorded = compare.recorded(state);
    const expected = compare.expected(outcome, state);
    const agree =
      typeof expected === "number" ? isClose(Number(recorded), expected, TOLERANCE) : recorded === expected;
    if (agree) return MATCH;
    return disagree(
      { recorded, expected },
      rule.guessed ? "guessed-shape" : compare.misgiving?.(state, outcome, time),
    );
  }

  for (const bet of bets) if (!bet.versions) bet.outcome = check(bet);
}
