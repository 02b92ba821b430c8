import { InputError } from "../engine/errors.ts";
import type { GameId } from "../engine/games/registry.ts";
import type { ReplayInput } from "../engine/replay/check-job.ts";
import { checkJob } from "../engine/replay/check-job.ts";
import { expectationOf } from "../engine/replay/expectation.ts";
import type { NonceRange } from "../engine/replay/job.ts";
import { lengthOf, MAX_ROWS } from "../engine/replay/job.ts";
import type { ReplayResult } from "../engine/replay/replay-result.ts";
import { resultOf } from "../engine/replay/replay-result.ts";
import { scan } from "../engine/replay/scan.ts";
import type { Tally } from "../engine/replay/tally.ts";
import { emptyTally, joinTallies } from "../engine/replay/tally.ts";
import type { JobControl } from "./control.ts";
import { checkControl, takeTurn } from "./control.ts";
import { workInOrder } from "./work-in-order.ts";

/** Plays a range of nonces on the caller's thread, a few hundredths of a second at a time. */
export async function replay<Id extends GameId>(
  game: Id,
  input: ReplayInput<Id>,
  control: JobControl = {},
): Promise<ReplayResult> {
  const job = checkJob(game, input);
  const { signal, onProgress } = checkControl(control);
  const plan = expectationOf(job);
  let tally = emptyTally(job.from);

  async function scanHere(piece: NonceRange): Promise<Tally> {
    await takeTurn(signal);
    return scan({ ...job, ...piece }, plan.edges, MAX_ROWS - tally.rows.length);
  }

  for await (const piece of workInOrder(job, [scanHere])) {
    tally = joinTallies(tally, piece);
    onProgress?.({ done: tally.scanned, total: lengthOf(job) });
  }
  return resultOf(tally, plan);
}

/** The nonces at which what the player saw came up. */
export async function findNonce<Id extends GameId>(
  game: Id,
  input: ReplayInput<Id> & { readonly seen: NonNullable<ReplayInput<Id>["seen"]> },
  control?: JobControl,
): Promise<ReplayResult> {
  if (input?.seen === undefined) throw new InputError("seen", "missing");
  return replay(game, input, control);
}
