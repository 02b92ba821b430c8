import { memoise } from "../../memoise.ts";

const PERSONAL = /(^|_)(ip|user|userid|username|email|session|token|player_id|account_id)(_|$)/;

/** Addresses and whatever names the player, however the key is spelt: `ip`, `userId`, `user_id`, `clientIp`. */
function isPersonal(key: string): boolean {
  return PERSONAL.test(key.replace(/(?<=[a-z])(?=[A-Z])/g, "_").toLowerCase());
}

/** Values as JSON lines with every personal field left out, at any depth, and every other field kept. */
export function withoutPersonalFields(values: readonly unknown[]): string {
  const personal = memoise(isPersonal);
  return values
    .map((value) => JSON.stringify(value, (key, field) => (personal(key) ? undefined : field)))
    .join("\n");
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
  return json.length > LONGEST_SAMPLE ? `${json.slice(0, LONGEST_SAMPLE)}…` : json;
}
