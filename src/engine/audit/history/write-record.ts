import { attempt, InputError } from "../../errors.ts";
import type { Json } from "../reading/files/find-records.ts";
import { decodeRecord, fieldsOf } from "../reading/read-record.ts";
import { DECODERS_BY_STATE } from "../reading/records/decoders.ts";
import type { Bet } from "./bet.ts";

const STATE_KEYS = new Map(Array.from(DECODERS_BY_STATE, ([key, { game }]) => [game.id, key]));

/** The bet as a record with nothing personal, for the verifier to check again. Undefined unless it reads back the same. */
export function writeRecord({ decoding, pair, ...bet }: Bet): Json | undefined {
  if ("obstacle" in decoding) return undefined;
  const { decoder, state } = decoding;
  const key = STATE_KEYS.get(decoder.game.id);
  const written = attempt(() => decoder.written?.(state) ?? (state as object));
  if (written instanceof InputError) return undefined;
  const record = {
    ...(key ? { type: "casino", [key]: written } : { type: decoder.game.id, ...written }),
    ...{ createdAt: bet.time, nonce: bet.nonce, clientSeed: pair?.clientSeed },
    serverSeedHash: pair?.committed ? pair.hash : undefined,
    ...{ amount: bet.amount, value: bet.value, payout: bet.paid, payoutMultiplier: bet.multiplier },
  };
  const fields = fieldsOf({ ...record, id: bet.id });
  const readBack = fields && decodeRecord(record, fields);
  const isSame = readBack && "state" in readBack && JSON.stringify(readBack.state) === JSON.stringify(state);
  return isSame ? record : undefined;
}
