/** What free text might mean. Nothing here decides: a poor offer costs the player a tap, and never a wrong result. */
import { NONE_OF_THESE, type Offers } from "../questions.ts";
import { type Label, labelledStretches, labelsIn } from "./labels.ts";
import { looksLikeSeed, nonceIn } from "./read-block.ts";
import { CODE } from "./read-codes.ts";
import { gameIn, gamesMentionedIn } from "./read-game-name.ts";
import { settingsMentionedIn, settingsNamed } from "./read-settings.ts";

/** A whole number that is no part of a date, a time, a decimal or a word. */
const NUMBER = /(?<![\p{L}\d$_-]|\d[.,:/])\d+(?:[.,]\d{3})*(?![\p{L}\d$%×_-]|[.,:/]\d)/gu;
/** "64th", "3ª" and the ends of "41-48". */
const ORDINAL_OR_RANGE = /(?<![\p{L}\d_-])(\d+)(?:st|nd|rd|th|[ªº]|-(\d+))(?![\p{L}\d_-])/gu;
const SPACED_NUMBER = /(?<!\d)\d{1,3}(?:\s\d{3})+(?!\d)/g;
const QUOTED = /(?<=["“«`]|\s')[^"”»`']+(?=["”»`'])/g;
const LONGEST_OFFER = 80;

const unwrapped = (text: string): string => text.replace(/^[^\p{L}\d_-]+|[^\p{L}\d_-]+$/gu, "");
const wordsOf = (text: string): string[] =>
  text
    .split(/[\s,;|/:=&]+/)
    .map(unwrapped)
    .filter(Boolean);

/** A sum, or a count of something else: "R$ 250", "500 pesos", "5 minas". */
const COUNT = /\$ \d[\d.,]*|\d[\d.,]* (\p{L}+)/gu;
const MONEY = /^(pesos|reais|soles|euros?|d[oó]l+ar\w*|bucks|usd\w?)$/i;

const withoutCounts = (text: string): string =>
  text.replace(COUNT, (count, unit) =>
    !unit || MONEY.test(unit) || gameIn(unit) || settingsNamed(unit).length > 0 ? "" : count,
  );

function noncesIn(text: string): string[] {
  const withoutSeeds = text
    .replace(ORDINAL_OR_RANGE, "$1; $2;")
    .replace(/[\p{L}\d]+/gu, (word) => (looksLikeSeed(word) ? "x" : word));
  const numbers = withoutSeeds.match(NUMBER) ?? [];
  return [...numbers, ...(text.match(SPACED_NUMBER) ?? [])].flatMap((each) => nonceIn(each) ?? []);
}

/** Where a client seed ends is not marked, so each likely end is offered. */
function clientSeedsIn(after: string): string[] {
  const quoted = after.match(QUOTED);
  if (quoted) return quoted;
  const whole = after.replace(/^[\s*]*(?:[:=]|- )?[\s*]*|[\s*,;|/&]+$/g, "");
  const words = wordsOf(whole.slice(0, LONGEST_OFFER)).map((word) => word.replace(/^_(.+)_$/, "$1"));
  const likely = words.filter(looksLikeSeed);
  if (/^[\s*]*[:=\n]/.test(after))
    return [words[0] ?? "", ...likely, words.length > 2 ? words.slice(0, 2).join(" ") : "", whole];
  // With no colon, a verb may come first, and the sentence goes on after the seed.
  const pairs = words.slice(0, 3).flatMap((word, place) => [word, words.slice(place, place + 2).join(" ")]);
  const afterVerb = words.find((word) => word.length > 3) ?? "";
  return likely.length > 0 ? [afterVerb, ...likely] : pairs.filter((offer) => offer.length > 2);
}

/** With no label, a client seed looks generated, is set off by quotes or a colon, stands by itself, or follows a code on its line. */
function unlabelledClientSeeds(text: string, tellsOfBet: boolean): string[] {
  const alone = text.split(/[\n;:|,/]/).filter((part) => wordsOf(part).length === 1);
  const afterCodes = text.match(/(?<=§\n)[^§\n]{1,40}$/gm) ?? [];
  const isFree = (word: string): boolean =>
    !gameIn(word) && !/^[\d.,]{1,5}$/.test(word) && labelsIn(word).length === 0;
  const words = wordsOf(text).filter(isFree);
  const quoted = (text.match(QUOTED) ?? []).filter((part) => /^[^\s§]+$/.test(part));
  const setOff = [...quoted, ...(text.match(/(?<=[:=] ?)[^\s:=]+$/gm) ?? []).flatMap(wordsOf).filter(isFree)];
  if (words.some(looksLikeSeed)) return [...words.filter(looksLikeSeed), ...setOff];
  // A sentence that gives the rest of a bet most likely gives this too, as one of its longer words.
  const long = tellsOfBet ? words.filter(({ length }) => length > 5).sort((a, b) => b.length - a.length) : [];
  // One number by itself is the nonce. Of two, either could be the client seed.
  const numbers = text.match(/^\d+$/gm) ?? [];
  return [
    ...setOff,
    ...(numbers.length > 1 ? numbers : []),
    ...[...alone, ...afterCodes].flatMap(wordsOf).filter(isFree),
    ...long,
  ];
}

/**
 * `lacking` are the fields that no label in the whole paste settles, for which any word or number will do. `isProse`
 * says that neither the client seed nor the nonce has a labelled cell.
 */
export function findOffers(chat: readonly string[], lacking: readonly string[], isProse: boolean): Offers {
  const text = chat.join("\n").replace(CODE, "\n§\n");
  const stretches = labelledStretches(text);
  // A list of bare values has nothing else that they could be.
  const isList = chat.every((cell) => gameIn(cell) || !cell.replace(CODE, "").trim().includes(" "));
  // Under a row of labels, no value follows its own.
  const isTable = stretches.slice(0, -1).some(([label, after]) => label !== "game" && after === "\n");

  function offersFor(field: Label, read: (after: string) => string[], bare: string[]): Offers {
    const labelled = stretches.filter(([label]) => label === field);
    const offers = labelled.flatMap(([, after]) => read(after)).filter((offer) => /[^§\s]/.test(offer));
    if (offers.length > 0 && !isTable) return { [field]: offers };
    if (labelled.length === 0 && (bare.length === 0 || !lacking.includes(field))) return {};
    const isLikely = labelled.length === 0 && (isList || bare.every(looksLikeSeed));
    return { [field]: isLikely && new Set(bare).size === 1 ? bare : [...bare, NONE_OF_THESE] };
  }

  const games = gamesMentionedIn(text);
  const outsideClientSeed = stretches.reduce(
    (rest, [label, after]) => (label === "client" && !isTable ? rest.replace(after, "\n") : rest),
    text,
  );
  const numbers = noncesIn(withoutCounts(outsideClientSeed));
  return {
    ...(games.length > 0 && { game: games }),
    ...offersFor("client", clientSeedsIn, unlabelledClientSeeds(text, isProse && numbers.length > 0)),
    ...offersFor("nonce", noncesIn, numbers.length > 0 ? numbers : noncesIn(withoutCounts(text))),
    ...settingsMentionedIn(text),
  };
}
