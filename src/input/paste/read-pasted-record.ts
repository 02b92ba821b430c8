import { findRecords, isJson } from "../../engine/audit/reading/files/find-records.ts";
import { MAX_DEPTH } from "../../engine/audit/reading/files/record-limits.ts";
import { withoutPersonalFields } from "../../engine/audit/reading/files/scrub.ts";
import { decodeRecord, fieldsOf, stateKeysOf } from "../../engine/audit/reading/read-record.ts";
import { CHAIN_GAMES } from "../../engine/fairness/chains.ts";
import { findGame } from "../../engine/games/registry.ts";
import { settingsOf } from "../questions.ts";
import { parseJson } from "../read-linked-record.ts";
import { paramsOf, pickParams } from "../route.ts";
import { labelsIn } from "./labels.ts";
import type { Pasted } from "./pasted.ts";
import { type Statement, statementsOf } from "./read-block.ts";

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
      ? { fields: { game, hash }, rounds: rounds.length }
      : { refusal: "nothing" };
  }
  return undefined;
}

/** More openings than this that lead to no object are noise. */
const MOST_FALSE_STARTS = 20;

/** Takes the JSON objects out of a text, whatever stands around them. */
export function splitJson(text: string): { objects: unknown[]; rest: string } {
  const objects: unknown[] = [];
  let [rest, from, falseStarts] = ["", 0, 0];
  for (const { index: start } of text.matchAll(/\{\s*"/g)) {
    if (start < from || falseStarts > MOST_FALSE_STARTS) continue;
    let depth = 0;
    const close = [...text.slice(start).matchAll(/"(?:[^"\\\n]|\\.)*"|[{}]/g)].find(([token]) => {
      depth += Number(token === "{") - Number(token === "}");
      return depth === 0;
    });
    const end = start + (close?.index ?? 0) + 1;
    const object = parseJson(text.slice(start, end));
    if (object === undefined) falseStarts++;
    else {
      objects.push(object);
      [rest, from] = [`${rest}${text.slice(from, start)}\n`, end];
    }
  }
  return { objects, rest: rest + text.slice(from) };
}

/** What JSON of no known layout states under known names. Its quotes mark exactly where a client seed ends. */
export function statementsInJson(json: unknown, name = "", depth = 0): Statement[] {
  if (json === null || depth > MAX_DEPTH) return [];
  if (typeof json === "object")
    return Object.entries(json).flatMap(([key, value]) =>
      statementsInJson(
        value,
        /^(seed|hash|seedHash)$/.test(key) && /seed$/i.test(name) ? `${name} ${key}` : key,
        depth + 1,
      ),
    );
  return labelsIn(name)[0]?.label === "client"
    ? [["client", String(json)]]
    : statementsOf(name, String(json));
}

/** One bet as the archive, the API or a bot gives it, with its play. Undefined for any other JSON. */
export function readRecord(objects: readonly unknown[]): Pasted | undefined {
  const [record, another] = findRecords(objects).filter(isJson);
  if (!record) return readRoundList(objects[0]);
  const bet = fieldsOf(record);
  if (!bet) return undefined;
  if (another) return { refusal: "many-bets" };
  const decoding = decodeRecord(record, bet);
  const game = findGame(decoding.kind);
  if (!game) return { refusal: "unknown-game", name: bet.gameName ?? bet.type };
  const { decoder, state } = "decoder" in decoding ? decoding : { decoder: undefined, state: undefined };
  // A look-up service keeps the seeds elsewhere, where their labels will find them.
  if (!decoder && !bet.clientSeed) return undefined;
  const checked = Object.fromEntries(
    [...CHECKED_KEYS, ...stateKeysOf(record)].map((key) => [key, record[key]]),
  );
  const values = {
    // A state of no known shape may still name its options.
    ...(!decoder &&
      pickParams(
        Object.fromEntries(statementsInJson(objects)),
        settingsOf(game).map(([name]) => name),
      )),
    game: game.id,
    server: bet.serverSeed,
    client: bet.clientSeed,
    nonce: bet.nonce,
    commitment: bet.serverSeedHash,
    ...decoder?.round?.(state),
    ...decoder?.options?.(state),
    ...(decoder?.linked?.(state) ?? decoder?.choices?.(state)),
    record: withoutPersonalFields([checked]),
  };
  return { fields: paramsOf(values) };
}
