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

type Repairable = "whitespace" | "quotes" | "letter-case" | "swapped";

export type Slip = {
  readonly fields: readonly SlipField[];
  /** The commitment shows that this is what happened. */
  readonly proven: boolean;
} & (
  | { readonly kind: Repairable; readonly repair: Partial<Record<SlipField, string>> }
  | { readonly kind: "hash-as-seed" | "length" }
);

const INVISIBLE = /[\p{Cc}\p{DI}]/gu;
const QUOTED = /^[\p{Quotation_Mark}`](.+)[\p{Quotation_Mark}`],?$/u;
const HEX = /^[0-9a-f]{16,}$/i;
const HASH_LENGTH = 64;

/** Spaces inside a phrase are its own; inside a run of hex digits they come from a wrapped line. */
function withoutBlanks(text: string): string {
  const trimmed = text.replace(INVISIBLE, "").trim();
  const joined = trimmed.replace(/\s/g, "");
  return HEX.test(joined) ? joined : trimmed.replace(/\s/g, " ");
}

function withoutQuotes(text: string): string {
  return text.replace(QUOTED, "$1");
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
  const bases = [withoutBlanks(seed), seed.replace(INVISIBLE, "").replace(/\s/g, "")].map(withoutQuotes);
  const spellings = [seed, ...bases.flatMap((base) => [base, base.toLowerCase(), base.toUpperCase()])];
  return committed && spellings.find((spelling) => hashSeed(spelling) === committed);
}

/** Each slip repairs only its own kind of damage, so that the player sees what every click does. */
function spellingSlips(field: SlipField, text: string, meant: string, proven: boolean): Slip[] {
  const slips: Slip[] = [];
  const tidy = proven && !/\s/.test(meant) ? withoutBlanks(text).replace(/\s/g, "") : withoutBlanks(text);
  const bare = withoutQuotes(tidy);
  const add = (kind: Repairable, repaired: string): void => {
    slips.push({ kind, fields: [field], repair: { [field]: repaired }, proven });
  };
  if (tidy !== text) add("whitespace", tidy);
  if (bare !== tidy) add("quotes", bare);
  if (meant !== bare)
    add("letter-case", meant === meant.toLowerCase() ? text.toLowerCase() : text.toUpperCase());
  return slips;
}

function serverSlips({ server, commitment }: SeedFields): Slip[] {
  const proven = provenSpelling(server, commitment);
  if (proven === server) return [];
  const bare = withoutQuotes(withoutBlanks(server));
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
    if (server && !HEX.test(withoutBlanks(server)) && readHash(client)) {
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
  const { client } = typed;
  return [
    ...serverSlips(typed),
    ...spellingSlips("client", client, withoutQuotes(withoutBlanks(client)), false),
  ];
}

export function findRoundSlips({ hash, salt }: RoundFields): Slip[] {
  if (CHAINS.some((chain) => chain.salt === readHash(hash))) {
    const repair = { hash: readHash(salt) === readHash(hash) ? "" : salt, salt: hash.trim().toLowerCase() };
    return [{ kind: "swapped", fields: ["hash", "salt"], repair, proven: true }];
  }
  return spellingSlips("salt", salt, hexInLowerCase(withoutQuotes(withoutBlanks(salt))), false);
}
