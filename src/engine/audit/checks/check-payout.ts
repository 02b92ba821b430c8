import type { RecordDoubt } from "../../model/doubts.ts";
import { isConfirmed, weaker } from "../../model/evidence.ts";
import { type Check, disagree, isClose, MATCH, PAYOUT_TOLERANCE, unchecked } from "../check.ts";
import type { Decoding, Fields } from "../reading/read-record.ts";
import type { RecordedPlay } from "../reading/settle-record.ts";

/** The smallest unit of most coins. Real payouts are not rounded to it, but rounding would be no fraud. */
const COIN_UNIT = 1e-8;
/** Whether a maximum win ever lowers a payout is unknown, so this threshold is our own. */
const HUGE_WIN_DOLLARS = 10_000;

/** Whether the recorded outcome was paid by the rules. It needs no seed. */
export function checkPayout(
  decoding: Decoding,
  settled: RecordedPlay | undefined,
  { amount, payout: paid, payoutMultiplier, value }: Fields,
): Check {
  if ("obstacle" in decoding) return unchecked(decoding.obstacle);
  if (!settled || amount === undefined || paid === undefined || payoutMultiplier === undefined)
    return unchecked("unreadable");

  const { decoder, state } = decoding;
  // Chips that do not add up to the stake mean that there are others which we cannot see.
  if (!isClose(decoder.staked?.(state) ?? amount, amount, PAYOUT_TOLERANCE)) return unchecked("unreadable");

  const due = settled.settlement;
  const evidence = weaker(due.evidence, decoder.evidence?.(state) ?? "real");
  const isExact = isClose(payoutMultiplier, due.multiplier, PAYOUT_TOLERANCE);
  const multiplierAgrees = isExact || Math.abs(payoutMultiplier - due.multiplier) < (due.leeway ?? 0);
  const owed = amount * (multiplierAgrees && !isExact ? payoutMultiplier : due.multiplier);
  if (multiplierAgrees && isClose(paid, owed, PAYOUT_TOLERANCE)) {
    return evidence === "disputed" ? unchecked("second-hand") : MATCH;
  }

  // A limit explains a shortfall only if what was paid could be that limit.
  const isAtLimit = amount > 0 && paid * ((value ?? amount) / amount) >= HUGE_WIN_DOLLARS;
  let doubt: RecordDoubt | undefined;
  if (decoder.guessed) doubt = "guessed-shape";
  // However doubtful a prize, a record that names it must pay it.
  else if (!isConfirmed(evidence) && !multiplierAgrees)
    doubt = due.doubt?.code === "exact-tie" ? "exact-tie" : "second-hand";
  else if (isAtLimit && paid > amount && paid < owed) doubt = "win-limit";
  else if (multiplierAgrees && Math.abs(paid - owed) < COIN_UNIT) doubt = "rounding";

  return disagree(
    multiplierAgrees
      ? { recorded: paid, expected: owed, unit: "amount" }
      : { recorded: payoutMultiplier, expected: due.multiplier, unit: "multiplier" },
    doubt,
  );
}
