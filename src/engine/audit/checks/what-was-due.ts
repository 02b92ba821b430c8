import { seedBlocks } from "../../fairness/blocks.ts";
import { Stream } from "../../fairness/stream.ts";
import type { Trial } from "../../luck/trial.ts";
import { isDoubt, PAYOUT_TOLERANCE } from "../check.ts";
import type { Bet } from "../history/bet.ts";
import { recordedTrials, trialsOfPlay } from "../history/expectations.ts";
import type { RecordedPlay } from "../reading/settle-record.ts";
import { optionsIn, settleRecord } from "../reading/settle-record.ts";
import type { Verdicts } from "./verdicts.ts";

/** What a bet with a mismatch had to pay: by the seeds where they are known, and else by the rules. */

export function hasMismatch(bet: Bet, verdicts: Verdicts): boolean {
  return bet.payout.verdict === "mismatch" || verdicts.outcomeOf(bet).verdict === "mismatch";
}

/** The play on the outcome that the seeds give, where that is not the recorded one and the play is beyond doubt. */
export function playBySeeds(bet: Bet, verdicts: Verdicts): RecordedPlay | undefined {
  return verdicts.outcomeOf(bet).verdict === "mismatch" ? replayed(bet, verdicts) : undefined;
}

function replayed(bet: Bet, verdicts: Verdicts): RecordedPlay | undefined {
  const { decoding, pair, nonce } = bet;
  const serverSeed = verdicts.seedOf(pair);
  if ("obstacle" in decoding || !pair || !serverSeed || nonce === undefined) return undefined;
  const stream = new Stream(seedBlocks({ serverSeed, clientSeed: pair.clientSeed, nonce }));
  const truly = settleRecord(decoding, decoding.decoder.game.draw(stream, optionsIn(decoding)));
  return truly?.settlement.doubt ? undefined : truly;
}

/**
 * What the play was due less what was paid, in the bet's currency; undefined if that is unknown. Results are
 * compared, not payouts: on its true cards, a hand that was doubled may never have been.
 */
function dueLessPaid(bet: Bet, bySeeds: Verdicts | false): number | undefined {
  const { amount, paid, decoding } = bet;
  if ("obstacle" in decoding || amount === undefined || paid === undefined) return undefined;
  const recorded = settleRecord(decoding);
  const right = (bySeeds ? replayed(bet, bySeeds) : recorded)?.settlement;
  if (!right) return undefined;
  const openingStake = amount / (recorded?.settlement.stakes ?? 1);
  const due = amount + openingStake * (right.stakes ?? 1) * (right.multiplier - 1);
  return Math.abs(due - paid) <= PAYOUT_TOLERANCE * Math.max(amount, paid) ? 0 : due - paid;
}

/** Undefined without a mismatch. */
export function shortfallOf(bet: Bet, verdicts: Verdicts): number | undefined {
  return hasMismatch(bet, verdicts)
    ? dueLessPaid(bet, verdicts.outcomeOf(bet).verdict === "mismatch" && verdicts)
    : undefined;
}

/** What a doubt would come to, were it a mismatch. With `isByRecord`, the recorded outcome is taken as it is. */
export function shortfallInDoubt(bet: Bet, verdicts: Verdicts, isByRecord = false): number | undefined {
  const bySeeds = !isByRecord && isDoubt(verdicts.outcomeOf(bet));
  return (bySeeds || isDoubt(bet.payout)) && !hasMismatch(bet, verdicts)
    ? dueLessPaid(bet, bySeeds && verdicts)
    : undefined;
}

/** On the outcome that the seeds prove, where that is another. The decisions stay those made on the cards that were shown. */
export function provenTrials(bet: Bet, verdicts: Verdicts): readonly Trial[] {
  const recorded = recordedTrials(bet);
  const [first] = recorded;
  const play = first && playBySeeds(bet, verdicts);
  const proven = trialsOfPlay(bet.decoding, play);
  if (!first || proven.length === 0) return recorded;
  return "decoder" in bet.decoding && bet.decoding.decoder.game.review
    ? proven.map((trial) => ({ ...trial, stake: first.stake, decisions: first.decisions }))
    : proven;
}
