/** The names of a bet's fields, in Spanish, English and Portuguese, and as programs spell them. */

/** `hash` and `seed` do not say of what. `active` is the hash of a pair in use, whose seed is still secret. */
export const CODE_LABELS = ["server", "commitment", "active", "hash", "seed", "ignored"] as const;
export type Label = "game" | "nonce" | "client" | (typeof CODE_LABELS)[number];

const WORDS = {
  revealed: "unhashed|sin hash|sem hash|revealed|revelad[ao]",
  previous: "previous|anterior",
  next: "next|new|nuev[ao]|nov[ao]|pr[oó]xim[ao]|siguiente|seguinte",
  active: "ac?tiv[aeo]|current|ac?tual",
  hash: "hash(?:ed|ead[ao])?|(?:cifr|encript|criptograf)ad[ao]|encrypted|sha-?256|commitment",
  server: "server|servidor",
  client: "cliente?",
  seed: "seed|semilla|semente|salt?",
};
const WORD = `(?:${Object.values(WORDS).join("|")})`;
const LINKING = "(?:d[eoa]l?|la|of|the|co[nm]|e[nm])[ _]";
const COUNT_OF_BETS = String.raw`total (?:bets|de ap[uo]e?stas)[\p{L} ]{0,40}`;

const NAME = String.raw`nonces?|game(?:[ _]?name)?|juego|jogo|${COUNT_OF_BETS}|${WORD}(?:[ _-]?\(?(?:${LINKING}){0,2}${WORD}\)?){0,5}`;
const ANYWHERE = new RegExp(String.raw`(?<![\p{L}\d_-])(?:nonce(?=\d)|(?:${NAME})(?![\p{L}\d_-]))`, "giu");
const EACH_WORD = new RegExp(
  Object.entries(WORDS)
    .map(([kind, words]) => `(?<${kind}>${words})`)
    .join("|"),
  "giu",
);

export interface FoundLabel {
  readonly label: Label;
  /** It is of an earlier pair than the one that the rest of the text may be about. */
  readonly isPrevious: boolean;
  readonly start: number;
  readonly end: number;
}

function labelOf(name: string, kinds: ReadonlySet<string>): Label | undefined {
  if (/^nonce/i.test(name)) return "nonce";
  if (/^(game|j)/i.test(name)) return "game";
  if (/^total/i.test(name)) return "ignored";
  const [hash, server, client, seed] = ["hash", "server", "client", "seed"].map((kind) => kinds.has(kind));
  if (!(hash || server || client || seed) || (server && client)) return undefined;
  // The pair that comes next is shown beside the one in use.
  if (kinds.has("next")) return "ignored";
  if (client) return "client";
  if (kinds.has("active")) return "active";
  if (hash) return server || seed ? "commitment" : "hash";
  return server ? "server" : "seed";
}

export function labelsIn(text: string): FoundLabel[] {
  return [...text.matchAll(ANYWHERE)].flatMap(({ 0: name, index }) => {
    const words = [...name.matchAll(EACH_WORD)].flatMap(({ groups = {} }) => Object.entries(groups));
    const kinds = new Set(words.filter(([, word]) => word).map(([kind]) => kind));
    const label = labelOf(name, kinds);
    return label ? { label, isPrevious: kinds.has("previous"), start: index, end: index + name.length } : [];
  });
}

/** What follows each label, as far as the next label or the end of the line that it is on. */
export function labelledStretches(text: string): (readonly [Label, string])[] {
  return labelsIn(text).map(({ label, end }, place, all) => [
    label,
    /^[\s:=*]*.*/.exec(text.slice(end, all[place + 1]?.start))?.[0] ?? "",
  ]);
}
