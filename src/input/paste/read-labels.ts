/** Text copied from the operator's dialogs, a chat or a program: values with or without their labels. */

import { attempt, InputError } from "../../engine/errors.ts";
import { readWhole } from "../read-number.ts";
import { gameIn } from "./read-game-name.ts";
import type { LabelledSetting } from "./read-settings.ts";
import { findSettings } from "./read-settings.ts";

type Label = "ignored" | "commitment" | "client" | "server" | "nonce" | "game" | "seed";
export type Labelled = Partial<Record<Exclude<Label, "ignored">, string>> & {
  /** Strings of 64 hex digits that no label claimed. */
  readonly loose: string[];
  readonly settings: readonly LabelledSetting[];
  /** What stands under the label "Game", if it is no game of ours. */
  readonly unknownGame: string | undefined;
  /** The text without its values: whatever else its writer had to say. */
  readonly talk: string;
  /** Whether a label came twice with different values, as in a list of bets. */
  readonly repeated: boolean;
};

const OF = "(?:d[eoa]l?[ _]|de la )?";
const SEED = "(?:seed|semilla|semente)";
const ADJECTIVE = String.raw`(?:[ _]?\(?(?:activ[ae]|ativa|revelada|revealed|unhashed|sin hash|sem hash)\)?)?`;
const seedOf = (english: string, other: string): string =>
  `(?:${english}[ _-]?seed|${SEED}${ADJECTIVE} ${OF}${other})${ADJECTIVE}`;
const [SERVER, CLIENT] = [seedOf("server", "servidor"), seedOf("client", "cliente")];
const HASHED = String.raw`[ _]?\(?(?:(?:con|com|en|em) )?(?:(?:seed)?hash(?:ed|ead[ao])?|(?:cifr|encript|criptograf)ad[ao]|encrypted|sha-?256)\)?`;

/** In Spanish, English and Portuguese. The first that fits wins, so the longer come first. */
const LABELS: Record<Label, string> = {
  // The pair that comes next is shown beside the one in use.
  ignored: `(?:next|new|nueva|nova|pr[oó]xima|siguiente)[ _]?(?:${SERVER}|${CLIENT})(?:${HASHED})?|(?:${SERVER}|${CLIENT}) (?:siguiente|seguinte|nueva|nova)(?:${HASHED})?|total (?:bets|de ap[uo]e?stas)[^\\d\\n:]*|bet id|id`,
  commitment: `${SERVER}${HASHED}|hash(?:ed)?[ _]?(?:of (?:the )?|${OF})${SERVER}|${SEED}${HASHED}|hash|commitment`,
  client: `${CLIENT}|cliente?(?= ?[:=])`,
  server: `${SERVER}|(?:server|servidor)(?= ?[:=])`,
  nonce: "nonce",
  game: "game(?:[ _]?name)?|juego|jogo",
  seed: `${SEED}|salt|sal`,
};
const LABEL = new RegExp(
  `(?<![\\p{L}\\d_-])(?:active[ _]?)?(?:${Object.entries(LABELS)
    .map(([name, words]) => `(?<${name}>${words})`)
    .join("|")})(?![\\p{L}\\d_-])`,
  "giu",
);
const WHOLE_SEED = /(?<![0-9a-f])[0-9a-f]{64}(?![0-9a-f])/gi;

const ONE_PER_BET: readonly Label[] = ["server", "client", "nonce"];

const only = (found: readonly string[]): string | undefined => (found.length === 1 ? found[0] : undefined);

function nonceIn(text: string): string | undefined {
  const nonce = attempt(() => readWhole("nonce", text));
  return nonce instanceof InputError || !Number.isSafeInteger(nonce) ? undefined : String(nonce);
}

const LINKING_WORD = "(?:y|e|and|con|com|with|el|la|o|a|the)";

/** Where a value ends in running prose: at a stop or a comma, or at the words that lead to the next label. */
const END_IN_PROSE = new RegExp(String.raw`[.,;!?]+(?:\s.*)?$|(?:\s+${LINKING_WORD})+\s*$`, "i");

/** As in "my client seed is abc". */
const VERB = /^ (?:es|era|fue|é|foi|is|was)(?=[ :])/iu;
const LONE_WORD = new RegExp(String.raw`^\S+(?=$|\s+${LINKING_WORD}\s)`, "i");

/** What follows a label, on its line or the next, without the punctuation that parts it from its neighbours. */
function valueAfter(label: Label, after: string, isProse: boolean): string {
  const text = after.replace(VERB, "");
  const [marks = ""] = /^["'*]*\s*(?:=>|[:=|]|[-–—] )?(?:\*+\s)?\s*/.exec(text) ?? [];
  const [line = ""] = text.slice(marks.length).split(/[\n\t]|\s\|/);
  const [json] = /^"(?:[^"\\\p{Cc}]|\\["\\/bfnrt]|\\u[0-9a-fA-F]{4})*"/u.exec(line) ?? [];
  if (json) return JSON.parse(json);
  const quoted = /^["“«'`](.*?)["”»'`]/.exec(line)?.[1];
  if (quoted !== undefined) return quoted;
  const isSentence = text !== after || (isProse && marks === " ");
  const value = (isProse || isSentence ? line.replace(END_IN_PROSE, "") : line).replace(/[\s,;|&]+$/, "");
  // In a sentence, more words may belong to the client seed or not. A wrong guess would give another result.
  return isSentence && label === "client" ? (LONE_WORD.exec(value)?.[0] ?? "") : value;
}

/** With no label, a lone number is the nonce and a lone word the client seed. Any more would be a guess. */
function readBare(text: string): Partial<Record<"client" | "nonce" | "game", string>> {
  const pieces = text
    .replace(WHOLE_SEED, "")
    .split(/\n/.test(text.trim()) ? /\n/ : /[\s:]+/)
    .map((piece) => piece.replace(/^[\s,;|]+|[\s,;|]+$/g, ""))
    .filter((piece) => /[\p{L}\d]/u.test(piece));
  const nonce = only(pieces.flatMap((piece) => nonceIn(piece) ?? []));
  const game = only(pieces.flatMap((piece) => gameIn(piece) ?? []));
  const word = only(pieces.filter((piece) => !nonceIn(piece) && !gameIn(piece)));
  // Words that only lead up to a seed, such as "mira esto", are talk.
  const isTalk = word && (/\s.*\s|:$/.test(word) || (!nonce && text.trimStart().startsWith(word)));
  return { nonce, game, client: isTalk ? undefined : word };
}

/** A label's word may also be part of a client seed, such as "mi semilla de la suerte". */
function isLabel(text: string, { 0: words, index, groups }: RegExpExecArray): boolean {
  const [before, after] = [text.slice(0, index), text.slice(index + words.length)];
  const standsAlone =
    /(^|[\n\t])[^\p{L}\d\n]*$/u.test(before.slice(-20)) && /^[^\p{L}\d\n]*([\n\t]|$)/u.test(after);
  if (groups?.client || groups?.ignored || standsAlone || /^["'*]*\s*[:=]/.test(after)) return true;
  return (groups?.nonce ? /^\W*\d/ : /^\W*[0-9a-f]{32}/i).test(after);
}

function readValue(label: Label, value: string): string | undefined {
  if (label === "nonce") return nonceIn(/^\d[\d., ]*\d|^\d/.exec(value)?.[0] ?? "");
  if (label === "client" || label === "game") return value || undefined;
  return value.match(WHOLE_SEED)?.[0] ?? (/^\w{16,}$/.test(value) ? value : undefined);
}

/** Each label that has a value, in order. In a table's heading none has: a label is followed by the next. */
function pairsIn(text: string, labels: readonly RegExpExecArray[]): { label: Label; value: string }[] {
  const stretches = labels.map(({ 0: words, index, groups = {} }, place) => ({
    label: Object.keys(groups).find((name) => groups[name]) as Label,
    after: text.slice(index + words.length, labels[place + 1]?.index),
  }));
  if (stretches.some(({ after }) => after === "\t")) return [];
  // A client seed may hold any punctuation, so it is cut only where labels share a line.
  const isProse = stretches.slice(0, -1).some(({ after }) => !/[\n\t]/.test(after));
  return stretches.flatMap(({ label, after }) => {
    const value = readValue(label, valueAfter(label, after, isProse));
    return value ? { label, value } : [];
  });
}

/** What stands where a client seed or a game's name should is that, whatever else it looks like. */
const BEFORE_A_NAME = new RegExp(`(?:${CLIENT}|${LABELS.game})["'*\\s:=|«“]*$`, "iu");

export function readLabels(pasted: string): Labelled {
  const whole = pasted.replace(/\p{DI}|\r/gu, "").replaceAll("\u00a0", " ");
  const settings = findSettings(whole).filter(
    ({ start }) => !BEFORE_A_NAME.test(whole.slice(Math.max(0, start - 60), start)),
  );
  // Taken out, so that a count of mines is not read as the nonce, nor as part of the value before it.
  const text = settings
    .toSorted((a, b) => b.start - a.start)
    .reduce((rest, { start, end }) => `${rest.slice(0, start)}\n${rest.slice(end)}`, whole);
  const labels = [...text.matchAll(LABEL)].filter((label) => isLabel(text, label));
  const pairs = pairsIn(text, labels);
  const first: Partial<Record<Label, string>> = {};
  for (const { label, value } of pairs) first[label] ??= value;
  const { ignored, game: named, ...labelled } = first;
  const claimed = new Set(pairs.map(({ value }) => value));
  const loose = [...new Set(text.match(WHOLE_SEED))].filter((seed) => !claimed.has(seed));
  const bare = labels.length === 0 && loose.length > 0 ? readBare(text) : {};
  const headings = text.split("\n").flatMap((line) => (claimed.has(line.trim()) ? [] : (gameIn(line) ?? [])));
  const game = named ? gameIn(named) : (bare.game ?? only([...new Set(headings)]));
  return {
    ...bare,
    ...labelled,
    game,
    unknownGame: game ? undefined : named,
    settings,
    loose,
    talk: [...claimed, bare.client ?? ""].reduce(
      (rest, value) => (value ? rest.replace(value, " ") : rest),
      text,
    ),
    repeated: pairs.some(({ label, value }) => ONE_PER_BET.includes(label) && first[label] !== value),
  };
}
