import * as v from "valibot";
import { attempt, InputError } from "../errors.ts";
import { findGame, type GameId, idOfName } from "../games/registry.ts";
import type { Obstacle } from "./check.ts";
import type { Json } from "./files/find-records.ts";
import { isJson } from "./files/find-records.ts";
import { RULES_BY_STATE, RULES_BY_TYPE } from "./records/index.ts";
import type { RecordRule } from "./records/rule.ts";
import type { Decoded } from "./settle-record.ts";
import { optionsIn } from "./settle-record.ts";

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
  Record<
    "iid" | "gameName" | "status" | "currency" | "clientSeed" | "serverSeed" | "serverSeedHash",
    string | undefined
  > &
  Record<
    "createdAt" | "amount" | "payout" | "payoutMultiplier" | "value" | "expectedAmount" | "nonce",
    number | undefined
  > & {
    active: boolean;
    copied: boolean;
  };

/** A bad field spoils only the checks that need it. Read by hand, since a schema is slow for this hot path. */
export function fieldsOf(record: Json): Fields | undefined {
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
    copied: record.copied === true,
    createdAt: quantity(record.createdAt, LAST_DATE),
    currency: text(record.currency),
    amount: quantity(record.amount),
    payout: quantity(record.payout),
    payoutMultiplier: quantity(record.payoutMultiplier),
    value: quantity(record.value),
    expectedAmount: quantity(record.expectedAmount),
    nonce: Number.isSafeInteger(record.nonce) ? quantity(record.nonce) : undefined,
    clientSeed: text(record.clientSeed),
    serverSeed: text(record.serverSeed),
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
  if (parsed.success && !(attempt(() => optionsIn(decoded)) instanceof InputError)) return decoded;
  return rule.fallback ? playBy(rule.fallback, state) : { kind: rule.game.id, obstacle: "unreadable" };
}

/** A field that is hidden during play begins with `_` in some records and not in others, so it gets both names. */
function loosely(state: unknown, payoutMultiplier: number | undefined): unknown {
  if (!isJson(state)) return state;
  const aliases = Object.entries(state).map(([key, value]) => [
    key[0] === "_" ? key.slice(1) : `_${key}`,
    value,
  ]);
  return { ...Object.fromEntries(aliases), ...state, payoutMultiplier };
}

export function stateKeysOf(record: Json): string[] {
  const keys: string[] = [];
  for (const key in record)
    if (key[0] === "s" && key.startsWith("state") && record[key] !== null) keys.push(key);
  return keys;
}

export function playOf(record: Json, { type, active, copied, payoutMultiplier }: Fields): Play {
  const aside = SET_ASIDE.get(type);
  if (aside) return { kind: aside, obstacle: aside };
  const [key = "", another] = type === "casino" ? stateKeysOf(record) : [];
  const rule = RULES_BY_TYPE.get(type) ?? RULES_BY_STATE.get(key);
  if (!rule || another) {
    // The name of an unknown state still tells the player which game to open in the verifier.
    const named = findGame(key ? idOfName(key.slice("state".length)) : type);
    return {
      kind: named?.id ?? "unknown-game",
      obstacle: type === "casino" && (!key || another) ? "unreadable" : "unknown-game",
    };
  }
  if (active) return { kind: rule.game.id, obstacle: "unsettled" };
  if (!key) return playBy(rule, record);
  return playBy(rule, copied || rule.guessed ? loosely(record[key], payoutMultiplier) : record[key]);
}
