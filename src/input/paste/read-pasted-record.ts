import { findRecords, isJson } from "../../engine/audit/files/find-records.ts";
import { decodeRecord, fieldsOf } from "../../engine/audit/read-record.ts";
import { findGame } from "../../engine/games/registry.ts";
import { paramsOf } from "../route.ts";
import type { Pasted } from "./pasted.ts";

function parsed(text: string): unknown {
  try {
    return JSON.parse(text.trim().replace(/,$/, ""));
  } catch {
    return undefined;
  }
}

/** One bet as the archive, the API or a bot gives it, with its play. Undefined for any other text. */
export function readRecord(text: string): Pasted | undefined {
  const [record, another] = findRecords([parsed(text)]);
  if (!isJson(record)) return undefined;
  const bet = fieldsOf(record);
  if (!bet) return undefined;
  if (another) return { refusal: "many-bets" };
  const decoding = decodeRecord(record, bet);
  const game = findGame(decoding.kind)?.id;
  if (!game) return { refusal: "nothing" };
  const { decoder, state } = "decoder" in decoding ? decoding : { decoder: undefined, state: undefined };
  const values = {
    server: bet.serverSeed,
    client: bet.clientSeed,
    nonce: bet.nonce,
    commitment: bet.serverSeedHash,
    ...decoder?.round?.(state),
    ...decoder?.options?.(state),
    ...(decoder?.linked?.(state) ?? decoder?.choices?.(state)),
  };
  return { game, fields: paramsOf(values) };
}
