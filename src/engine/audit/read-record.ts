import * as v from "valibot";
import { attempt, InputError } from "../errors.ts";
import { findGame, type GameId, idOfName } from "../games/registry.ts";
import type { Obstacle } from "./check.ts";
import { RULES_BY_STATE, RULES_BY_TYPE } from "./records/index.ts";
import type { RecordRule } from "./records/rule.ts";
import type { Decoded } from "./settle-record.ts";
import { optionsIn } from "./settle-record.ts";

type Json = Record<string, unknown>;

const LONGEST_TEXT = 2048;
const LAST_DATE = 8.64e15;

function text(value: unknown): string | undefined {
  return typeof value === "string" && value !== "" && value.length <= LONGEST_TEXT ? value : undefined;
}

function quantity(value: unknown, max = Number.MAX_VALUE): number | undefined {
  return typeof value === "number" && value >= 0 && value <= max ? value : undefined;
}

/** All that is read from a record besides its state; the IP address and user id are not. */
export type Fields = Record<"id" | "type", string> &
  Record<"iid" | "gameName" | "status" | "currency" | "clientSeed" | "serverSeedHash", string | undefined> &
  Record<
    "createdAt" | "amount" | "payout" | "payoutMultiplier" | "value" | "expectedAmount" | "nonce",
    number | undefined
  > & {
    active: boolean;
  };

/** A bad field spoils only the checks that need it. Read by hand, since a schema is slow for this hot path. */
function fieldsOf(record: Json): Fields | undefined {
  const id = text(record.id);
  const type = text(record.type);
  if (!id || !type) return undefined;
  return {
    id,
    type,
    iid: text(record.iid),
    gameName: text(record.gameName),
    status: text(record.status),
    active: record.active === true,
    createdAt: quantity(record.createdAt, LAST_DATE),
    currency: text(record.currency),
    amount: quantity(record.amount),
    payout: quantity(record.payout),
    payoutMultiplier: quantity(record.payoutMultiplier),
    value: quantity(record.value),
    expectedAmount: quantity(record.expectedAmount),
    nonce: Number.isSafeInteger(record.nonce) ? quantity(record.nonce) : undefined,
    clientSeed: text(record.clientSeed),
    serverSeedHash: text(record.serverSeedHash),
  };
}

/** What a bet is counted under. */
export type Kind = GameId | "other-studio" | "sports" | "unknown-game";

/** Either a state that a rule can check, or the reason that there is none. */
export type Play = ({ readonly kind: Kind } & Decoded) | { readonly kind: Kind; readonly obstacle: Obstacle };

const SET_ASIDE: ReadonlyMap<string, "other-studio" | "sports"> = new Map([
  ["thirdparty", "other-studio"],
  ["softswiss", "other-studio"],
  ["evolution", "other-studio"],
  ["sportsbook", "sports"],
  ["swish", "sports"],
]);

function playBy(rule: RecordRule, state: unknown): Play {
  const parsed = v.safeParse(rule.schema, state);
  const decoded = { kind: rule.game.id, rule, state: parsed.output };
  return parsed.success && !(attempt(() => optionsIn(decoded)) instanceof InputError)
    ? decoded
    : { kind: rule.game.id, obstacle: "unreadable" };
}

function stateKeysOf(record: Json): string[] {
  const keys: string[] = [];
  for (const key in record)
    if (key[0] === "s" && key.startsWith("state") && record[key] !== null) keys.push(key);
  return keys;
}

function playOf(record: Json, { type, active }: Fields): Play {
  const aside = SET_ASIDE.get(type);
  if (aside) return { kind: aside, obstacle: aside };
  const [key = "", another] = type === "casino" ? stateKeysOf(record) : [];
  const rule = RULES_BY_TYPE.get(type) ?? RULES_BY_STATE.get(key);
  if (!rule || another) {
    // The name of an unknown state still tells the player which game to open in the verifier.
    const named = findGame(idOfName(key.slice("state".length)));
    return {
      kind: named?.id ?? "unknown-game",
      obstacle: type === "casino" && (!key || another) ? "unreadable" : "unknown-game",
    };
  }
  return active ? { kind: rule.game.id, obstacle: "unsettled" } : playBy(rule, key ? record[key] : record);
}

/** One element of an archive, flat or wrapped; undefined if it is no bet at all. */
export function readRecord(element: unknown): { fields: Fields; play: Play } | undefined {
  const record = ((element as Json | null)?.data ?? element ?? {}) as Json;
  const fields = fieldsOf(record);
  return fields && { fields, play: playOf(record, fields) };
}
