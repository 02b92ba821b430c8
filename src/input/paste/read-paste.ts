/** Whatever a player copied. A link, a record or a labelled block is certain; anything else only proposes. */
import { findGame } from "../../engine/games/registry.ts";
import { NONE_OF_THESE } from "../questions.ts";
import { findOtherCasino } from "./other-casino.ts";
import { MAX_PASTE, type Pasted, type PastedBet } from "./pasted.ts";
import { readBlock } from "./read-block.ts";
import { codesIn, provenPairs, withWholeCodes } from "./read-codes.ts";
import { readLinks } from "./read-link.ts";
import { readRecord, splitJson, statementsInJson } from "./read-pasted-record.ts";
import { readText } from "./read-text.ts";

export interface PasteContext {
  /** The page's own game. */
  readonly game?: string | undefined;
  readonly ownHost?: string;
  /** The player has said that the bet is Stake's, whatever it looks like. */
  readonly isStakes?: boolean | undefined;
}

/** A record or a link may come with the seed, or the hash, that it lacks. */
function withCodesBeside(bet: PastedBet, text: string): PastedBet {
  const { server, commitment } = bet.fields;
  const own = server ?? commitment;
  if (!own || (server && commitment)) return bet;
  const beside = codesIn(text).filter((code) => code !== own);
  const pairs = provenPairs([own, ...beside, ...(text.match(/[\w-]{8,}/g) ?? [])]);
  const pair = pairs.find((each) => (server ? each.server : each.commitment) === own);
  if (pair || beside.length === 0) return { ...bet, fields: { ...bet.fields, ...pair } };
  return { ...bet, offers: { [server ? "commitment" : "server"]: [...beside, NONE_OF_THESE] } };
}

/** Invisible characters, and the marks with which a mail or a chat quotes a line. */
const NOT_TEXT = /\p{DI}|\r|^[ >]*>/gmu;

export function readPaste(given: string, { game, ownHost, isStakes = false }: PasteContext = {}): Pasted {
  if (given.length > MAX_PASTE) return { refusal: "too-long" };
  // A phone may curl every quote of a record.
  const { objects, rest } = splitJson(/\{\s*“/.test(given) ? given.replace(/[“”]/g, '"') : given);
  const text = withWholeCodes(rest.replace(NOT_TEXT, "").replaceAll("\u00a0", " "));
  const record = readRecord(objects);
  if (record) return "fields" in record ? withCodesBeside(record, text) : record;
  // Reading only its seeds would show a green tick beside a record that was never checked.
  if (/"(?:payoutMultiplier|state[A-Z]\w+)"\s*:/.test(text)) return { refusal: "broken-record" };

  const links = readLinks(text, ownHost, isStakes);
  if (links.ours) return { route: links.ours };
  const [linked, another] = links.bets;
  if (linked) return another ? { refusal: "many-bets" } : withCodesBeside(linked, links.rest);

  const { stated, chat } = readBlock(links.rest);
  const block = { stated: [...statementsInJson(objects), ...stated], chat };
  const seeds = block.stated.flatMap(([label, value]) => (label === "server" ? value : []));
  const whole = `${JSON.stringify(objects)} ${links.otherSite ? text : links.rest}`;
  const other = !isStakes && findOtherCasino(whole, chat.join("\n"), seeds, links.otherSite);
  if (other) return other;
  const pasted = readText(block, findGame(game ?? "")?.round !== undefined);
  const isBareLink = "refusal" in pasted && pasted.refusal === "nothing" && links.rest !== text.trim();
  return isBareLink ? { refusal: "no-seeds" } : pasted;
}
