import type { BetRow } from "../engine/audit/figures/rows.ts";
import { isJson } from "../engine/audit/reading/files/find-records.ts";
import { withoutPersonalFields } from "../engine/audit/reading/files/scrub.ts";
import { checkOneRecord } from "../engine/audit/report/check-one-record.ts";
import { describe } from "../engine/errors.ts";
import { readHash } from "../engine/fairness/commitment.ts";
import type { AnyGame } from "../engine/games/registry.ts";
import { Form } from "./form.ts";
import { readBet } from "./read-bet.ts";
import { readChoices } from "./read-choices.ts";
import { readNonce } from "./read-seeds.ts";
import { type Params, paramsOf } from "./route.ts";

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.trim().replace(/,$/, ""));
  } catch {
    return undefined;
  }
}

/** The options and the play in a link, however they are spelt. */
function playIn(params: Params, game: AnyGame): string {
  const form = new Form(params);
  const options = form.readOptions(game);
  return JSON.stringify(form.complete && [options, readChoices(form, game.choices(options)).entered]);
}

/** The verifier may show the recorded play, or the nearest one on the outcome that the seeds give. */
function showsPlayOf({ options, choices, settings }: BetRow, params: Params, game: AnyGame): boolean {
  const recorded = [settings, { ...options, ...choices }].map((play) => playIn(paramsOf(play ?? {}), game));
  return options === undefined || recorded.includes(playIn(params, game));
}

/** The verdicts on the record that a link holds, for as long as the form shows that same bet and play. */
export function readLinkedRecord(params: Params, game: AnyGame): BetRow | undefined {
  // Scrubbing also cuts it to a depth that can be written again.
  const record = parseJson(withoutPersonalFields([parseJson(params.record ?? "")]));
  if (!isJson(record)) return undefined;
  const form = new Form(params);
  const { input } = readBet(form, game);
  const round = input && "hash" in input ? input : undefined;
  const row = checkOneRecord(record, { serverSeed: params.server, round });
  const isShown = game.round
    ? !record.roundHash || round?.hash === readHash(describe(record.roundHash))
    : record.clientSeed === params.client && record.nonce === form.read("nonce", readNonce);
  return row?.game === game.id && isShown && showsPlayOf(row, params, game) ? row : undefined;
}
