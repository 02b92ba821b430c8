import { drawBet } from "../../draw.ts";
import { attempt, InputError } from "../../errors.ts";
import type { Round } from "../../fairness/blocks.ts";
import { getGame } from "../../games/registry.ts";
import type { Check } from "../check.ts";
import { disagree, MATCH, PAYOUT_TOLERANCE } from "../check.ts";
import { checkPayout } from "../checks/check-payout.ts";
import { Verdicts } from "../checks/verdicts.ts";
import type { BetRow } from "../figures/rows.ts";
import { rowOf } from "../figures/rows.ts";
import { BetHistory } from "../history/bet-history.ts";
import type { Json } from "../reading/files/find-records.ts";

/** A record of a shared round says only where the bet ended. Its layout is the API's, which no real record confirms. */
function checkRound({ game: id, choices, multiplier: paid = 0 }: BetRow, round: Round): Check | undefined {
  const game = getGame(id);
  const drawn = attempt(() => drawBet(game, round));
  if (drawn instanceof InputError || !choices) return undefined;
  const reached = game.headline?.(drawn.outcome) ?? 0;
  const due = game.settle(drawn.outcome, choices, {}).multiplier ?? 0;
  const fits = paid > 0 ? paid <= reached * (1 + PAYOUT_TOLERANCE) : due === 0;
  return fits ? MATCH : disagree({ recorded: paid, expected: due, unit: "multiplier" }, "guessed-shape");
}

/** The audit's verdicts on one record, by a revealed seed or by its round. Undefined if it is no bet. */
export function checkOneRecord(
  record: Json,
  { serverSeed, round }: { serverSeed?: string | undefined; round?: Round | undefined },
): BetRow | undefined {
  const history = new BetHistory(checkPayout);
  history.addFile("", JSON.stringify([{ ...record, id: "record", serverSeed }]));
  const [bet] = history.bets;
  if (!bet) return undefined;
  const row = rowOf(bet, Verdicts.of(history, "", new Verdicts()));
  const isOfRound = round && "reason" in row.outcome && row.outcome.reason === "round-in-verifier";
  return { ...row, outcome: (isOfRound && checkRound(row, round)) || row.outcome };
}
