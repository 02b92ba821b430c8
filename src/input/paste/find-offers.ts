/** What free text might mean. Nothing here decides: a poor offer costs the player a tap, and never a wrong result. */
import { NONE_OF_THESE, type Offers } from "../questions.ts";
import { type Label, labelledStretches } from "./labels.ts";
import { looksLikeSeed, nonceIn } from "./read-block.ts";
import { CODE } from "./read-codes.ts";
import { gameIn, gamesMentionedIn } from "./read-game-name.ts";
import { settingsMentionedIn } from "./read-settings.ts";

/** A whole number that is no part of a date, a time, a decimal or a word. */
const NUMBER = /(?<![\p{L}\d$_-]|\d[.,:/])\d+(?:[.,]\d{3})*(?![\p{L}\d$%×_-]|[.,:/]\d)/gu;
const SPACED_NUMBER = /(?<!\d)\d{1,3}(?:\s\d{3})+(?!\d)/g;
const QUOTED = /(?<=["“«`]|\s')[^"”»`']+(?=["”»`'])/g;
const LONGEST_OFFER = 80;

const unwrapped = (text: string): string => text.replace(/^[^\p{L}\d_-]+|[^\p{L}\d_-]+$/gu, "");
const wordsOf = (text: string): string[] =>
  text
    .split(/[\s,;|/:=&]+/)
    .map(unwrapped)
    .filter(Boolean);

function noncesIn(text: string): string[] {
  return [...(text.match(NUMBER) ?? []), ...(text.match(SPACED_NUMBER) ?? [])].flatMap(
    (each) => nonceIn(each) ?? [],
  );
}

/** Where a client seed ends is not marked, so each likely end is offered. */
function clientSeedsIn(after: string): string[] {
  const quoted = after.match(QUOTED);
  if (quoted) return quoted;
  const whole = after.replace(/^[\s*]*[:=]?[\s*]*|[\s*,;|/&]+$/g, "");
  const words = wordsOf(whole.slice(0, LONGEST_OFFER)).map((word) => word.replace(/^_(.+)_$/, "$1"));
  const likely = words.filter(looksLikeSeed);
  if (/^[\s*]*[:=\n]/.test(after))
    return [words[0] ?? "", ...likely, words.length > 2 ? words.slice(0, 2).join(" ") : "", whole];
  // With no colon, a verb may come first, and the sentence goes on after the seed.
  const pairs = words.slice(0, 3).flatMap((word, place) => [word, words.slice(place, place + 2).join(" ")]);
  return likely.length > 0 ? likely : pairs.filter((offer) => offer.length > 2);
}

/** `lacking` are the fields that no label in the whole paste states, for which any word or number will do. */
export function findOffers(chat: readonly string[], lacking: readonly string[]): Offers {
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
    return { [field]: isList && labelled.length === 0 ? bare : [...bare, NONE_OF_THESE] };
  }

  const words = wordsOf(text).filter((word) => !gameIn(word) && !nonceIn(word));
  const games = gamesMentionedIn(text);
  return {
    ...(games.length > 0 && { game: games }),
    ...offersFor(
      "client",
      clientSeedsIn,
      isList && stretches.length === 0 ? words : words.filter(looksLikeSeed),
    ),
    ...offersFor("nonce", noncesIn, noncesIn(text)),
    ...settingsMentionedIn(text),
  };
}
