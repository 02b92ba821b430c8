/** Text copied from the operator's dialogs, a chat or a program: values with or without their labels. */
import { attempt, InputError } from "../../engine/errors.ts";
import { GAME_IDS } from "../../engine/games/registry.ts";
import { GAME_WORDS } from "../../i18n/messages/games.ts";
import { readWhole } from "../../i18n/read-number.ts";
import { gameNamed } from "./read-link.ts";

type Label = "ignored" | "commitment" | "client" | "server" | "nonce" | "game" | "seed";
export type Labelled = Partial<Record<Exclude<Label, "ignored">, string>> & {
  /** Strings of 64 hex digits that no label claimed. */
  readonly loose: string[];
};

const OF = "(?:d[eoa]l?[ _]|de la )?";
const SEED = "(?:seed|semilla|semente)";
const ADJECTIVE = String.raw`(?:[ _]?\(?(?:activ[ae]|ativa|revelada|revealed|unhashed|sin hash|sem hash)\)?)?`;
const seedOf = (english: string, other: string): string =>
  `(?:${english}[ _-]?seed|${SEED}${ADJECTIVE} ${OF}${other})${ADJECTIVE}`;
const [SERVER, CLIENT] = [seedOf("server", "servidor"), seedOf("client", "cliente")];
const HASHED = String.raw`[ _]?\(?(?:(?:con|com|en|em) )?(?:(?:seed)?hash(?:ed|eada)?|cifrada|encriptada|criptografada)\)?`;

/** In Spanish, English and Portuguese. The first that fits wins, so the longer come first. */
const LABELS: Record<Label, string> = {
  // The pair that comes next is shown beside the one in use.
  ignored: `(?:next|new|nueva|nova|pr[oó]xima|siguiente)[ _]?(?:${SERVER}|${CLIENT})(?:${HASHED})?|total (?:bets|de ap[uo]e?stas)[^\\d\\n:]*|bet id|id`,
  commitment: `${SERVER}${HASHED}|hash(?:ed)?[ _]?(?:of (?:the )?|${OF})${SERVER}|${SEED}${HASHED}|hash|commitment`,
  client: `${CLIENT}|cliente?(?= ?[:=])`,
  server: `${SERVER}|(?:server|servidor)(?= ?[:=])`,
  nonce: "nonce",
  game: "game|juego|jogo",
  seed: `${SEED}|salt|sal`,
};
const LABEL = new RegExp(
  `(?<![\\p{L}\\d_-])(?:active[ _]?)?(?:${Object.entries(LABELS)
    .map(([name, words]) => `(?<${name}>${words})`)
    .join("|")})(?![\\p{L}\\d_-])`,
  "giu",
);
const WHOLE_SEED = /(?<![0-9a-f])[0-9a-f]{64}(?![0-9a-f])/gi;

const plain = (name: string): string => name.toLowerCase().replace(/[^a-z]/g, "");

function gameIn(text: string): string | undefined {
  const names = [plain(text), plain(gameNamed(text))];
  return GAME_IDS.find((id) => names.includes(plain(id)) || names.includes(plain(GAME_WORDS[id].name)));
}

function nonceIn(text: string): string | undefined {
  const nonce = attempt(() => readWhole("nonce", text));
  return nonce instanceof InputError || !Number.isSafeInteger(nonce) ? undefined : String(nonce);
}

/** What follows a label, on its line or the next, without the punctuation that parts it from its neighbours. */
function valueAfter(text: string): string {
  const [line = ""] = text.replace(/^["'*]*[\s:=>|]*(?:\*+\s)?(?:[-–—] )?/, "").split(/[\n\t]|\s\|/);
  return /^["“«'`](.*?)["”»'`]/.exec(line)?.[1] ?? line.replace(/[\s,;|]+$/, "");
}

/** With no label, a lone number is the nonce and a lone word the client seed. Any more would be a guess. */
function readBare(text: string): Partial<Labelled> {
  const rest = text.replace(WHOLE_SEED, "");
  const pieces = rest
    .split(/\n/.test(text.trim()) ? /\n/ : /\s+/)
    .map((piece) => piece.replace(/^[\s,;|]+|[\s,;|]+$/g, ""))
    .filter((piece) => /[\p{L}\d]/u.test(piece));
  const numbers = pieces.flatMap((piece) => nonceIn(piece) ?? []);
  const games = pieces.flatMap((piece) => gameIn(piece) ?? []);
  const words = pieces.filter((piece) => !nonceIn(piece) && !gameIn(piece));
  const only = (found: string[]): string | undefined => (found.length === 1 ? found[0] : undefined);
  const client = only(words);
  return {
    nonce: only(numbers),
    game: only(games),
    client: client?.match(/\s.*\s|:$/) ? undefined : client,
  } as Partial<Labelled>;
}

/** A label's word may also be part of a client seed, such as "mi semilla de la suerte". */
function isLabel(text: string, { 0: words, index, groups }: RegExpExecArray): boolean {
  const [before, after] = [text.slice(0, index), text.slice(index + words.length)];
  const standsAlone = /(^|\n)[^\p{L}\d\n]*$/u.test(before.slice(-20)) && /^[^\p{L}\d\n]*(\n|$)/u.test(after);
  if (groups?.client || groups?.ignored || standsAlone || /^["'*]*\s*[:=]/.test(after)) return true;
  return (groups?.nonce ? /^\W*\d/ : /^\W*[0-9a-f]{32}/i).test(after);
}

export function readLabels(pasted: string): Labelled {
  const text = pasted.replace(/\p{DI}|\r/gu, "").replaceAll("\u00a0", " ");
  const labels = [...text.matchAll(LABEL)].filter((label) => isLabel(text, label));
  const found: Partial<Record<Label, string>> = {};
  const claimed = new Set<string>();
  labels.forEach(({ 0: words, index, groups = {} }, place) => {
    const label = Object.keys(groups).find((name) => groups[name]) as Label;
    const value = valueAfter(text.slice(index + words.length, labels[place + 1]?.index));
    const [seed] = value.match(WHOLE_SEED) ?? [];
    const read =
      {
        nonce: () => nonceIn(/^\d[\d., ]*\d|^\d/.exec(value)?.[0] ?? ""),
        game: () => gameIn(value),
        client: () => value,
      }[label as string] ?? (() => seed ?? (/^\w{16,}$/.test(value) ? value : undefined));
    const taken = read();
    if (taken) claimed.add(taken);
    if (taken) found[label] ??= taken;
  });
  const { ignored, ...labelled } = found;
  const loose = [...new Set(text.match(WHOLE_SEED))].filter((seed) => !claimed.has(seed));
  const bare = labels.length === 0 && loose.length > 0 ? readBare(text) : {};
  const heading = text.split("\n").flatMap((line) => (line === found.client ? [] : (gameIn(line) ?? [])))[0];
  return { game: heading, ...bare, ...labelled, loose } as Labelled;
}
