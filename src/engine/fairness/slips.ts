/** Likely mistakes in what a player pasted. A slip is only ever offered: seeds are taken literally. */
import { CHAINS } from "./chains.ts";
import { fitsByBytes, hashSeed, readHash } from "./commitment.ts";
import { firstDifference, isWithin, seedNear, withoutLookalikes } from "./typos.ts";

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

type Repairable = "whitespace" | "extra-text" | "letter-case" | "swapped" | "hash-as-seed";
type Repair = Partial<Record<SlipField, string>>;

export type Slip = {
  readonly fields: readonly SlipField[];
  /** The commitment shows that this is what happened. */
  readonly proven: boolean;
} & (
  | { readonly kind: Repairable; readonly repair: Repair }
  /** `typed` goes wrong at `place`. A lookalike is an O or an l among hex digits, which needs no hash to tell. */
  | {
      readonly kind: "typo" | "lookalike";
      readonly repair: Repair;
      readonly typed: string;
      readonly place: number;
    }
  /** One field holds what belongs in several. */
  | { readonly kind: "several"; readonly typed: string }
  | { readonly kind: "other-casino" | "hash-as-client" | "bet-id" | "length" | "not-hex" }
);

const INVISIBLE = /[\p{Cc}\p{DI}]/gu;
const QUOTED = /^[\p{Quotation_Mark}`](.+)[\p{Quotation_Mark}`],?$/u;
const WORD_AND_STOP = /^([\w-]+)[.,;]$/;
const HEX = /^[0-9a-f]{16,}$/i;
const WHOLE_SEED = /(?<![0-9a-f])[0-9a-f]{64}(?![0-9a-f])/i;
const HASH_LENGTH = 64;
/** A text with more letters than this beyond "f" was never meant as hex. */
const MOST_STRAYS = 16;
/** Shorter than the operator's client seeds, and long enough not to be a word. */
const HEX_CLIENT = /^(?=.*\d)[0-9a-f]{8,}$/i;
const NUMBER = /^\s*\d[\d., ]{0,14}\s*$/;
const OTHER_FIELD = /client|nonce|:\/\/|#\/|[0-9a-f]{64}/i;

/** Spaces inside a phrase are its own; inside a run of hex digits they come from a wrapped line. */
function withoutBlanks(text: string): string {
  const trimmed = text.replace(INVISIBLE, "").trim();
  const joined = trimmed.replace(/\s/g, "");
  return HEX.test(joined) ? joined : trimmed.replace(/\s/g, " ");
}

/** Without the label, prefix, punctuation or quotes that were copied along with it. */
function unwrapped(text: string): string {
  return WHOLE_SEED.exec(text)?.[0] ?? text.replace(QUOTED, "$1").replace(WORD_AND_STOP, "$1");
}

function hexInLowerCase(text: string, hex = HEX): string {
  return hex.test(text) ? text.toLowerCase() : text;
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

function typo(field: SlipField, typed: string, meant: string): Slip {
  const place = firstDifference(typed.toLowerCase(), meant);
  return { kind: "typo", fields: [field], repair: { [field]: meant }, proven: true, typed, place };
}

/** Nobody can make a seed whose hash misses another by two characters, so that hash was miscopied. */
function findTypo(server: string, commitment: string): Slip | undefined {
  const [computed, committed] = [hashSeed(server), readHash(commitment)];
  const typedHash = committed ?? commitment.replace(/\s/g, "");
  if (isWithin(2, withoutLookalikes(typedHash), computed)) return typo("commitment", typedHash, computed);
  const typedSeed = server.replace(/\s/g, "");
  const meant = committed && seedNear(typedSeed, (near) => near === committed);
  return meant ? typo("server", typedSeed, meant) : undefined;
}

/** The operator's seeds and hashes have only hex digits. */
function strayLetters(field: SlipField, typed: string): Slip {
  const meant = withoutLookalikes(typed);
  const slip = { fields: [field], proven: false } as const;
  if (!HEX.test(meant)) return { ...slip, kind: "not-hex" };
  return {
    ...slip,
    kind: "lookalike",
    repair: { [field]: meant },
    typed,
    place: firstDifference(typed.toLowerCase(), meant),
  };
}

function serverSlips({ server, commitment }: SeedFields): Slip[] {
  const proven = provenSpelling(server, commitment);
  if (proven === server) return [];
  const bare = unwrapped(withoutBlanks(server));
  const mistyped = !proven && commitment && findTypo(bare, commitment);
  if (mistyped) return [mistyped];
  const strays = bare.match(/[^0-9a-f]/gi) ?? [];
  if (!proven && bare.length === HASH_LENGTH && strays.length > 0 && strays.length <= MOST_STRAYS)
    return [strayLetters("server", bare)];
  const slips = spellingSlips("server", server, proven ?? hexInLowerCase(bare), proven !== undefined);
  const nearlyWhole = bare.length !== HASH_LENGTH && Math.abs(bare.length - HASH_LENGTH) <= 8;
  if (!proven && HEX.test(bare) && nearlyWhole)
    slips.push({ kind: "length", fields: ["server"], proven: false });
  return slips;
}

const FIELDS = ["server", "client", "nonce", "commitment"] as const;

/** Where each value really is, if two of the fields hold a seed and its hash. Of the other two, a number is the nonce. */
function provenArrangement(typed: SeedFields): Record<keyof SeedFields, keyof SeedFields> | undefined {
  for (const server of FIELDS) {
    const commitment = FIELDS.find((field) => field !== server && commitsTo(typed[server], typed[field]));
    if (!commitment) continue;
    const rank = (field: keyof SeedFields): number =>
      2 * Number(NUMBER.test(typed[field])) + Number(field === "nonce") - Number(field === "client");
    const [client = "client", nonce = "nonce"] = FIELDS.filter(
      (field) => field !== server && field !== commitment,
    ).sort((a, b) => rank(a) - rank(b));
    return { server, client, nonce, commitment };
  }
  return undefined;
}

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
      return { kind: "hash-as-seed", fields: ["server"], repair: { server: "" }, proven: true };
    }
    const arrangement = provenArrangement(typed);
    if (arrangement) return swap(typed, arrangement, true);
    // The operator's server seeds have 64 hex digits, and its client seeds are shorter.
    const holder = (["client", "nonce"] as const).find((field) => readHash(typed[field]));
    if (holder && server && server.trim().length <= HASH_LENGTH / 2) {
      return swap(typed, { server: holder, [holder]: "server" }, false);
    }
  }
  if (NUMBER.test(client) && nonce.trim() && !NUMBER.test(nonce) && /\p{L}.*\p{L}|\w{6}/u.test(nonce)) {
    return swap(typed, { client: "nonce", nonce: "client" }, false);
  }
  return undefined;
}

/** A seed with a link, another field's label, a second seed, or a word and then a number. */
function holdsSeveral(text: string): boolean {
  const rest = text.replace(WHOLE_SEED, "");
  return (
    rest !== text &&
    (OTHER_FIELD.test(rest) || (rest.match(/\S+/g) ?? []).slice(1).some((word) => NUMBER.test(word)))
  );
}

function findSeveral(typed: Partial<Record<SlipField, string>>): Slip | undefined {
  const field = (["server", "client", "commitment", "hash"] as const).find((name) =>
    holdsSeveral(typed[name] ?? ""),
  );
  return field && { kind: "several", fields: [field], typed: typed[field] ?? "", proven: true };
}

export function findClientSlips(client: string): Slip[] {
  return spellingSlips("client", client, hexInLowerCase(unwrapped(withoutBlanks(client)), HEX_CLIENT), false);
}

export function findSeedSlips(typed: SeedFields): Slip[] {
  if (fitsByBytes(typed.server, typed.commitment) || fitsByBytes(typed.commitment, typed.server))
    return [{ kind: "other-casino", fields: ["server", "commitment"], proven: true }];
  const misplaced = findSeveral(typed) ?? misplacement(typed);
  if (misplaced) return [misplaced];
  const { server, client, nonce, commitment } = typed;
  const slips = [...serverSlips(typed), ...findClientSlips(client)];
  const clientAsHash = readHash(client);
  if (clientAsHash && [server, commitment].map(readHash).includes(clientAsHash)) {
    slips.push({ kind: "hash-as-client", fields: ["client"], proven: false });
  }
  // The operator's bet ids have twelve digits, and no seed pair sees that many bets.
  if (/^\d{12}$/.test(nonce.replace(/\D/g, "")))
    slips.push({ kind: "bet-id", fields: ["nonce"], proven: false });
  return slips;
}

/** Which was miscopied, if a slip accounts for the seed's not matching its hash, so that nobody need be alarmed. */
export function miscopied(slips: readonly Slip[]): "seed" | "hash" | undefined {
  const causes = slips.filter(
    ({ proven, kind }) => proven || ["length", "lookalike", "not-hex"].includes(kind),
  );
  if (causes.length === 0) return undefined;
  return causes.every(isInHashAlone) ? "hash" : "seed";
}

/** Such a slip leaves the result as it is. */
export function isInHashAlone({ kind, fields }: Slip): boolean {
  return kind === "typo" && fields[0] === "commitment";
}

/** Whether the seed's field is known to hold no seed of Stake's, so that any result drawn from it would be false. */
export function leavesNoSeed(slips: readonly Slip[]): boolean {
  return slips.some(({ kind }) => ["hash-as-seed", "several", "other-casino"].includes(kind));
}

export function findRoundSlips({ hash, salt }: RoundFields): Slip[] {
  const several = findSeveral({ hash });
  if (several) return [several];
  if (!readHash(hash) && readHash(withoutLookalikes(hash))) return [strayLetters("hash", hash.trim())];
  const misplaced = CHAINS.find((chain) => chain.salt === readHash(hash))?.salt;
  if (misplaced) {
    const repair = { hash: readHash(salt) === misplaced ? "" : salt, salt: misplaced };
    return [{ kind: "swapped", fields: ["hash", "salt"], repair, proven: false }];
  }
  return spellingSlips("salt", salt, hexInLowerCase(unwrapped(withoutBlanks(salt))), false);
}
