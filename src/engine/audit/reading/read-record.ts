import * as v from "valibot";
import { LAST_DATE } from "../../calendar.ts";
import { attempt, InputError } from "../../errors.ts";
import { findGame, type GameId, idOfName } from "../../games/registry.ts";
import { inert } from "../../inert.ts";
import type { Obstacle } from "../check.ts";
import { DOLLAR_COINS } from "./dollar-coins.ts";
import type { Json } from "./files/find-records.ts";
import { isJson } from "./files/find-records.ts";
import type { RecordDecoder } from "./records/decoder.ts";
import { DECODERS_BY_STATE, DECODERS_BY_TYPE } from "./records/decoders.ts";
import type { Decoded } from "./settle-record.ts";
import { optionsIn } from "./settle-record.ts";

const LONGEST_TEXT = 2048;

function text(value: unknown): string | undefined {
  return typeof value === "string" && value !== "" && value.length <= LONGEST_TEXT ? value : undefined;
}

/** For text that is only ever shown. A seed is hashed, so it must stay as it is. */
function label(value: unknown): string | undefined {
  const given = text(value);
  return given && inert(given);
}

function quantity(value: unknown, max = Number.MAX_VALUE): number | undefined {
  // Some programs quote their figures. The digits are bounded as a number's size is.
  const figure = typeof value === "string" && /^\d{1,15}(\.\d{1,18})?$/.test(value) ? Number(value) : value;
  return typeof figure === "number" && figure >= 0 && figure <= max ? figure : undefined;
}

/** All that is read from a record besides its state; the IP address and user id are not. */
export type Fields = Record<"id" | "type", string> &
  Record<
    | "iid"
    | "gameName"
    | "provider"
    | "category"
    | "status"
    | "currency"
    | "clientSeed"
    | "serverSeed"
    | "serverSeedHash",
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
  const id = label(record.id);
  const type = text(record.type);
  if (!id || !type) return undefined;
  const [currency, amount] = [label(record.currency)?.toLowerCase(), quantity(record.amount)];
  return {
    id,
    type,
    iid: label(record.iid),
    gameName: label(record.gameName),
    provider: label(record.provider),
    category: text(record.category),
    status: text(record.status),
    active: record.active === true,
    copied: record.copied === true,
    createdAt: quantity(record.createdAt, LAST_DATE),
    currency,
    amount,
    payout: quantity(record.payout),
    payoutMultiplier: quantity(record.payoutMultiplier),
    value: quantity(record.value) ?? (DOLLAR_COINS.has(currency) ? amount : undefined),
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
export type Decoding =
  ({ readonly kind: Kind } & Decoded) | { readonly kind: Kind; readonly obstacle: Obstacle };

const SET_ASIDE: ReadonlyMap<string, "other-studio" | "sports"> = new Map([
  ["thirdparty", "other-studio"],
  ["softswiss", "other-studio"],
  ["evolution", "other-studio"],
  ["sportsbook", "sports"],
  ["swish", "sports"],
]);

function decodeBy(decoder: RecordDecoder, state: unknown): Decoding {
  const parsed = v.safeParse(decoder.schema, state);
  const decoded = { kind: decoder.game.id, decoder, state: parsed.output };
  if (parsed.success && !(attempt(() => optionsIn(decoded)) instanceof InputError)) return decoded;
  return decoder.fallback
    ? decodeBy(decoder.fallback, state)
    : { kind: decoder.game.id, obstacle: "unreadable" };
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

export function decodeRecord(record: Json, { type, active, copied, payoutMultiplier }: Fields): Decoding {
  const aside = SET_ASIDE.get(type);
  if (aside) return { kind: aside, obstacle: aside };
  const [key = "", another] = type === "casino" ? stateKeysOf(record) : [];
  const decoder = DECODERS_BY_TYPE.get(type) ?? DECODERS_BY_STATE.get(key);
  if (!decoder || another) {
    // The name of an unknown state still tells the player which game to open in the verifier.
    const named = findGame(key ? idOfName(key.slice("state".length)) : type);
    return {
      kind: named?.id ?? "unknown-game",
      obstacle: type === "casino" && (!key || another) ? "unreadable" : "unknown-game",
    };
  }
  if (active) return { kind: decoder.game.id, obstacle: "unsettled" };
  if (!key) return decodeBy(decoder, record);
  return decodeBy(decoder, copied || decoder.guessed ? loosely(record[key], payoutMultiplier) : record[key]);
}
