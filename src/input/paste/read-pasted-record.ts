import { findRecords, isJson } from "../../engine/audit/files/find-records.ts";
import { withoutPersonalFields } from "../../engine/audit/files/scrub.ts";
import { decodeRecord, fieldsOf, stateKeysOf } from "../../engine/audit/read-record.ts";
import { CHAIN_GAMES } from "../../engine/fairness/chains.ts";
import { findGame } from "../../engine/games/registry.ts";
import { parseJson } from "../read-linked-record.ts";
import { paramsOf } from "../route.ts";
import type { Pasted } from "./pasted.ts";
import { findSettings, settingsFor } from "./read-settings.ts";

/** All that checking a record reads, besides its state. Ids and addresses stay out of the link. */
const CHECKED_KEYS = [
  ...["type", "active", "copied", "createdAt", "nonce", "clientSeed", "serverSeedHash"],
  ...["amount", "payout", "payoutMultiplier", "value", "result", "cashoutAt", "roundHash", "seed"],
];

/** The API's list of a game's last rounds, latest first. */
function readRoundList(reply: unknown): Pasted | undefined {
  const data = isJson(reply) && isJson(reply.data) ? reply.data : reply;
  for (const game of CHAIN_GAMES) {
    const rounds = isJson(data) ? data[`${game}GameList`] : undefined;
    if (!Array.isArray(rounds)) continue;
    const hash = rounds[0]?.hash?.hash ?? rounds[0]?.hash;
    return typeof hash === "string"
      ? { game, fields: { hash }, rounds: rounds.length }
      : { refusal: "nothing" };
  }
  return undefined;
}

/** One bet as the archive, the API or a bot gives it, with its play. Undefined for any other text. */
export function readRecord(text: string): Pasted | undefined {
  const json = parseJson(text);
  const [record, another] = findRecords([json]);
  if (!isJson(record)) return readRoundList(json);
  const bet = fieldsOf(record);
  if (!bet) return undefined;
  if (another) return { refusal: "many-bets" };
  const decoding = decodeRecord(record, bet);
  const game = findGame(decoding.kind)?.id;
  if (!game) return { refusal: "unknown-game", name: bet.gameName ?? bet.type };
  const { decoder, state } = "decoder" in decoding ? decoding : { decoder: undefined, state: undefined };
  const values = {
    server: bet.serverSeed,
    client: bet.clientSeed,
    nonce: bet.nonce,
    commitment: bet.serverSeedHash,
    // A state of no known shape may still name its options.
    ...(!decoder && settingsFor(game, findSettings(text))),
    ...decoder?.round?.(state),
    ...decoder?.options?.(state),
    ...(decoder?.linked?.(state) ?? decoder?.choices?.(state)),
  };
  // A look-up service keeps the seeds elsewhere, where their labels will find them.
  if (!decoder && !values.client) return undefined;
  const checked = Object.fromEntries(
    [...CHECKED_KEYS, ...stateKeysOf(record)].map((key) => [key, record[key]]),
  );
  return { game, fields: paramsOf(values), record: withoutPersonalFields([checked]) };
}
