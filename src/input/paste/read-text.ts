/** A block and the chat around it, as one bet. A field is certain if it is stated once and the chat offers nothing else. */
import { findGame } from "../../engine/games/registry.ts";
import { findOffers } from "./find-offers.ts";
import { labelsIn } from "./labels.ts";
import type { Pasted } from "./pasted.ts";
import { type Block, looksLikeSeed, valuesOf } from "./read-block.ts";
import {
  gamesSaltedWith,
  hasActiveAndEarlierPair,
  isCodeLabel,
  labelledCodes,
  readRound,
  readSeedPair,
} from "./read-seed-pair.ts";

const MOST_OFFERS = 6;

/** `isRoundPage` says whether the page's own game has shared rounds. */
export function readText(block: Block, isRoundPage: boolean): Pasted {
  const { stated, chat } = block;
  const codes = labelledCodes(block);
  const unstated = ["client", "nonce"].filter((field) => valuesOf(stated, field).length === 0);
  // A plain word under the label could be a button's, "Copy", and the active client seed may not be the bet's.
  const isClientInDoubt =
    chat.length > 0 && (!valuesOf(stated, "client").some(looksLikeSeed) || hasActiveAndEarlierPair(codes));
  const lacking = codes.length > 0 ? [...unstated, ...(isClientInDoubt ? ["client"] : [])] : [];
  const { game: mentioned = [], ...inChat } = findOffers(chat, lacking, unstated.length === 2);
  const isOfRounds = mentioned.length > 0 ? mentioned.every((game) => findGame(game)?.round) : isRoundPage;
  const hasLoneValue = inChat.client?.length === 1 || inChat.nonce?.filter(Boolean).length === 1;
  const hasGameAndNumber = mentioned.length > 0 && inChat.nonce !== undefined;
  const isLabelled = labelsIn(chat.join("\n")).some(({ label }) => label === "client" || label === "nonce");
  const isOwnBet = unstated.length < 2 || ((isLabelled || !isOfRounds) && (hasLoneValue || hasGameAndNumber));
  if (codes.length === 0 && !isOwnBet && !inChat.client && !inChat.nonce) return { refusal: "nothing" };

  const salted = gamesSaltedWith(codes);
  const named = valuesOf(stated, "game");
  const games = [...named, ...salted, ...mentioned.filter((game) => !(isOwnBet && findGame(game)?.round))];
  const unknownGame = /^(?:game|juego|jogo) ?[:\n]\s?(.+)/im.exec(chat.join("\n"))?.[1];
  if (unknownGame && games.length === 0) return { refusal: "unknown-game", name: unknownGame };

  const isRound = games.length > 0 ? games.every((game) => findGame(game)?.round) : isRoundPage && !isOwnBet;
  const seeds = isRound ? readRound(codes) : readSeedPair(codes, isOwnBet);
  if (seeds.hasSecondPair) return { refusal: "many-bets" };

  const found = new Map(Object.entries({ game: games, ...(!isRound && inChat), ...seeds.offers }));
  for (const [name, value] of stated)
    if (!isCodeLabel(name)) found.set(name, [value, ...(found.get(name) ?? [])]);

  function isCertain(name: string, value: string): boolean {
    if (name === "code") return false;
    // Beside another pair's hash, these could be either pair's.
    if (seeds.hasStrayCode && (name === "client" || name === "nonce")) return false;
    if (name === "client" && isClientInDoubt) return false;
    return [...stated.map(([, each]) => each), ...salted, ...seeds.proven].includes(value);
  }

  const [fields, offers]: [Record<string, string>, Record<string, string[]>] = [{}, {}];
  for (const [name, values = []] of found) {
    const [first, ...others] = new Set(values);
    if (first === undefined) continue;
    if (others.length === 0 && isCertain(name, first)) fields[name] = first;
    else offers[name] = [first, ...others].slice(0, MOST_OFFERS);
  }
  return { fields, offers, hasChat: chat.length > 0 };
}
