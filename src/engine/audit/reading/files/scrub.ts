import { inert } from "../../../inert.ts";
import { memoise } from "../../../memoise.ts";
import { MAX_DEPTH } from "./record-limits.ts";

const PERSONAL = /(^|_)(ip|user|userid|username|email|session|token|player_id|account_id)(_|$)/;

/** Addresses and whatever names the player, however the key is spelt: `ip`, `userId`, `user_id`, `clientIp`. */
function isPersonal(key: string): boolean {
  return PERSONAL.test(key.replace(/(?<=[a-z])(?=[A-Z])/g, "_").toLowerCase());
}

/** Deeper than any record that is counted, so a record that was refused is refused again when it is reopened. */
const DEEPEST_KEPT = 3 * MAX_DEPTH;

/** Values as JSON lines with every personal field left out, at any depth, and every other field kept. */
export function withoutPersonalFields(values: readonly unknown[]): string {
  const personal = memoise(isPersonal);
  function scrubbed(value: unknown, depth: number): unknown {
    // JSON would write null, which is taken for a field that was never given.
    if (value === Infinity) return Number.MAX_VALUE;
    if (typeof value !== "object" || value === null) return value;
    if (depth === DEEPEST_KEPT) return null;
    if (Array.isArray(value)) return value.map((item) => scrubbed(item, depth + 1));
    const fields = Object.entries(value).filter(([key]) => !personal(key));
    return Object.fromEntries(fields.map(([key, field]) => [key, scrubbed(field, depth + 1)]));
  }
  return values.map((value) => JSON.stringify(scrubbed(value, 0))).join("\n");
}

const LONGEST_SAMPLE = 4000;
/** A UUID or a hash, an IP address of either kind, or an e-mail address. */
const IDENTIFYING =
  /[0-9a-f]{8}-[0-9a-f-]{27}|[0-9a-f]{24}|\d+\.\d+\.\d+\.\d+|[0-9a-f]*:[0-9a-f]*:[0-9a-f]+|@/i;

/** A state's shape, safe to post in public. A short number under `id`, such as a card's, is part of the shape. */
export function sampleOf(key: string, state: unknown): string {
  const json = JSON.stringify({ [key]: state }, (name, field) => {
    const isId = /(^i?id|Id|ID|_id)s?$/.test(name) && !(typeof field === "number" && field < 1000);
    return isPersonal(name) || isId || (typeof field === "string" && IDENTIFYING.test(field)) ? "…" : field;
  });
  return inert(json.length > LONGEST_SAMPLE ? `${json.slice(0, LONGEST_SAMPLE)}…` : json);
}
