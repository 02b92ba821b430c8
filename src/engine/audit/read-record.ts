import * as v from "valibot";
import { findGame, type GameId } from "../games/registry.ts";
import type { Obstacle } from "./check.ts";
import { RULES_BY_STATE, RULES_BY_TYPE } from "./records/index.ts";
import { quantity, type RecordRule } from "./records/rule.ts";

/** A bad field spoils only the checks that need it. */
function lenient<T>(schema: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, T | undefined> {
  return v.fallback(v.optional(schema), undefined);
}

const text = v.pipe(v.string(), v.nonEmpty(), v.maxLength(2048));
const LAST_DATE = 8.64e15;

/** Everything that is read from a record besides its state. The IP address and user id are not among them. */
const RECORD = v.object({
  id: text,
  type: text,
  iid: lenient(text),
  gameName: lenient(text),
  status: lenient(text),
  active: lenient(v.boolean()),
  createdAt: lenient(v.pipe(quantity, v.maxValue(LAST_DATE))),
  currency: lenient(text),
  amount: lenient(quantity),
  payout: lenient(quantity),
  payoutMultiplier: lenient(quantity),
  value: lenient(quantity),
  expectedAmount: lenient(quantity),
  nonce: lenient(v.pipe(quantity, v.safeInteger())),
  clientSeed: lenient(text),
  serverSeedHash: lenient(v.pipe(v.string(), v.length(64))),
});

export type Fields = v.InferOutput<typeof RECORD>;

/** What a bet is counted under. */
export type Kind = GameId | "other-studio" | "sports" | "unknown-game";

/** Either a state that a rule can check, or the reason that there is none. */
export type Play =
  | { readonly kind: Kind; readonly rule: RecordRule; readonly state: unknown }
  | { readonly kind: Kind; readonly obstacle: Obstacle };

const SET_ASIDE: ReadonlyMap<string, "other-studio" | "sports"> = new Map([
  ["thirdparty", "other-studio"],
  ["softswiss", "other-studio"],
  ["evolution", "other-studio"],
  ["sportsbook", "sports"],
  ["swish", "sports"],
]);

function playBy(rule: RecordRule, state: unknown): Play {
  const parsed = v.safeParse(rule.schema, state, { abortEarly: true });
  return parsed.success
    ? { kind: rule.game, rule, state: parsed.output }
    : { kind: rule.game, obstacle: "unreadable" };
}

function playOf(record: Record<string, unknown>, { type, active }: Fields): Play {
  const aside = SET_ASIDE.get(type);
  if (aside) return { kind: aside, obstacle: aside };
  const [key = "", another] =
    type === "casino"
      ? Object.keys(record).filter((name) => name.startsWith("state") && record[name] !== null)
      : [];
  const rule = RULES_BY_TYPE.get(type) ?? RULES_BY_STATE.get(key);
  if (!rule || another) {
    // The name of an unknown state still tells the player which game to open in the verifier.
    const named = findGame(
      key
        .slice("state".length)
        .replace(/\B[A-Z]/g, "-$&")
        .toLowerCase(),
    );
    return {
      kind: named?.id ?? "unknown-game",
      obstacle: type === "casino" && (!key || another) ? "unreadable" : "unknown-game",
    };
  }
  return active ? { kind: rule.game, obstacle: "unsettled" } : playBy(rule, key ? record[key] : record);
}

/** One element of an archive, flat or wrapped; undefined if it is no bet at all. */
export function readRecord(element: unknown): { fields: Fields; play: Play } | undefined {
  const record = (element as { data?: unknown } | null)?.data ?? element;
  const parsed = v.safeParse(RECORD, record);
  return parsed.success
    ? { fields: parsed.output, play: playOf(record as Record<string, unknown>, parsed.output) }
    : undefined;
}
