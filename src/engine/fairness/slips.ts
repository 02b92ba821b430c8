/** Likely mistakes in what a player pasted. A slip is only ever offered: seeds are taken literally. */
import { CHAINS } from "./chains.ts";
import { hashSeed, readHash } from "./commitment.ts";

export interface SeedFields {
  readonly server: string;
  readonly client: string;
  readonly nonce: string;
  readonly commitment: string;
}

export interface RoundFields {
  readonly hash: string;
  readonly salt: string;
}

export type SlipField = keyof SeedFields | keyof RoundFields;

type Repairable = "whitespace" | "extra-text" | "letter-case" | "swapped";

export type Slip = {
  readonly fields: readonly SlipField[];
  /** The commitment shows that this is what happened. */
  readonly proven: boolean;
} & (
  | { readonly kind: Repairable; readonly repair: Partial<Record<SlipField, string>> }
  | { readonly kind: "hash-as-seed" | "hash-as-client" | "bet-id" | "length" }
);

const INVISIBLE = /[\p{Cc}\p{DI}]/gu;
const QUOTED = /^[\p{Quotation_Mark}`](.+)[\p{Quotation_Mark}`],?$/u;
const HEX = /^[0-9a-f]{16,}$/i;
const WHOLE_SEED = /(?<![0-9a-f])[0-9a-f]{64}(?![0-9a-f])/i;
const HASH_LENGTH = 64;

/** Spaces inside a phrase are its own; inside a run of hex digits they come from a wrapped line. */
function withoutBlanks(text: string): string {
  const trimmed = text.replace(INVISIBLE, "").trim();
  const joined = trimmed.replace(/\s/g, "");
  return HEX.test(joined) ? joined : trimmed.replace(/\s/g, " ");
}

/** Without the label, prefix, punctuation or quotes that were copied along with it. */
function unwrapped(text: string): string {
  return WHOLE_SEED.exec(text)?.[0] ?? text.replace(QUOTED, "$1");
}

function hexInLowerCase(text: string): string {
  return HEX.test(text) ? text.toLowerCase() : text;
}

/** Whether `seed`, as it is or once tidied, hashes to what `commitment` holds. */
function commitsTo(seed: string, commitment: string): boolean {
  return provenSpelling(seed, commitment) !== undefined;
}

function provenSpelling(seed: string, commitment: string): string | undefined {
  const committed = readHash(commitment);
  const bases = [withoutBlanks(seed), seed.replace(INVISIBLE, "").replace(/\s/g, "")].map(unwrapped);
  const spellings = [seed, ...bases.flatMap((base) => [base, base.toLowerCase(), base.toUpperCase()])];
  return committed && spellings.find((spelling) => hashSeed(spelling) === committed);
}

/** Each slip repairs only its own kind of damage, so that the player sees what every click does. */
function spellingSlips(field: SlipField, text: string, meant: string, proven: boolean): Slip[] {
  const slips: Slip[] = [];
  const trimmed = withoutBlanks(text);
  const brokenInside = proven && !/\s/.test(meant) && /\s/.test(unwrapped(trimmed));
  const tidy = brokenInside ? trimmed.replace(/\s/g, "") : trimmed;
  const bare = unwrapped(tidy);
  const add = (kind: Repairable, repaired: string): void => {
    slips.push({ kind, fields: [field], repair: { [field]: repaired }, proven });
  };
  if (tidy !== text) add("whitespace", tidy);
  if (bare !== tidy) add("extra-text", bare);
  if (meant !== bare)
    add("letter-case", meant === meant.toLowerCase() ? text.toLowerCase() : text.toUpperCase());
  return slips;
}

function serverSlips({ server, commitment }: SeedFields): Slip[] {
  const proven = provenSpelling(server, commitment);
  if (proven === server) return [];
  const bare = unwrapped(withoutBlanks(server));
  const slips = spellingSlips("server", server, proven ?? hexInLowerCase(bare), proven !== undefined);
  const nearlyWhole = bare.length !== HASH_LENGTH && Math.abs(bare.length - HASH_LENGTH) <= 8;
  if (!proven && HEX.test(bare) && nearlyWhole)
    slips.push({ kind: "length", fields: ["server"], proven: false });
  return slips;
}

const ARRANGEMENTS = [
  { server: "commitment", client: "client", commitment: "server" },
  { server: "client", client: "server", commitment: "commitment" },
  { server: "server", client: "commitment", commitment: "client" },
  { server: "client", client: "commitment", commitment: "server" },
  { server: "commitment", client: "server", commitment: "client" },
] as const;

function swap(
  typed: SeedFields,
  from: Partial<Record<keyof SeedFields, keyof SeedFields>>,
  proven: boolean,
): Slip {
  const moves = Object.entries(from).filter(([to, source]) => to !== source);
  const repair = Object.fromEntries(moves.map(([to, source]) => [to, typed[source]]));
  return { kind: "swapped", fields: moves.map(([to]) => to as SlipField), repair, proven };
}

function misplacement(typed: SeedFields): Slip | undefined {
  const { server, client, nonce, commitment } = typed;
  if (!commitsTo(server, commitment)) {
    const serverAsHash = readHash(server);
    if (serverAsHash && serverAsHash === readHash(commitment)) {
      return { kind: "hash-as-seed", fields: ["server"], proven: true };
    }
    const arrangement = ARRANGEMENTS.find((from) => commitsTo(typed[from.server], typed[from.commitment]));
    if (arrangement) return swap(typed, arrangement, true);
    // The operator's server seeds have 64 hex digits, and its client seeds are shorter.
    if (server && !HEX.test(unwrapped(withoutBlanks(server))) && readHash(client)) {
      return swap(typed, { server: "client", client: "server" }, false);
    }
  }
  if (/^\d{1,15}$/.test(client.trim()) && /[a-z]/i.test(nonce) && nonce.length > 5) {
    return swap(typed, { client: "nonce", nonce: "client" }, false);
  }
  return undefined;
}

export function findSeedSlips(typed: SeedFields): Slip[] {
  const misplaced = misplacement(typed);
  if (misplaced) return [misplaced];
  const { server, client, nonce, commitment } = typed;
  const slips = [
    ...serverSlips(typed),
    ...spellingSlips("client", client, unwrapped(withoutBlanks(client)), false),
  ];
  const clientAsHash = readHash(client);
  if (clientAsHash && [server, commitment].map(readHash).includes(clientAsHash)) {
    slips.push({ kind: "hash-as-client", fields: ["client"], proven: false });
  }
  // The operator's bet ids have twelve digits, and no seed pair sees that many bets.
  if (/^\d{12}$/.test(nonce.replace(/\D/g, "")))
    slips.push({ kind: "bet-id", fields: ["nonce"], proven: false });
  return slips;
}

/** Whether a slip accounts for the seed's not matching its hash, so that nobody need be alarmed. */
export function explainsMismatch(slips: readonly Slip[]): boolean {
  return slips.some((slip) => slip.proven || slip.kind === "length");
}

export function findRoundSlips({ hash, salt }: RoundFields): Slip[] {
  const misplaced = CHAINS.find((chain) => chain.salt === readHash(hash))?.salt;
  if (misplaced) {
    const repair = { hash: readHash(salt) === misplaced ? "" : salt, salt: misplaced };
    return [{ kind: "swapped", fields: ["hash", "salt"], repair, proven: false }];
  }
  return spellingSlips("salt", salt, hexInLowerCase(unwrapped(withoutBlanks(salt))), false);
}
