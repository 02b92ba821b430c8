import type { BetRow } from "../../engine/audit/figures/rows.ts";
import type { Card } from "../../engine/games/cards/deck.ts";
import { inert } from "../../engine/inert.ts";
import type { Language } from "../../i18n/bilingual.ts";
import { describeSettings } from "../../i18n/describe-settings.ts";
import type { Format } from "../../i18n/format.ts";
import { FORMATS } from "../../i18n/format.ts";
import { formatOfGame } from "../../i18n/games/all-game-words.ts";
import { cardSigns } from "../../i18n/games/shared/phrases.ts";
import { checkWords } from "../../i18n/messages/audit-check-words.ts";
import { formWords } from "../../i18n/messages/form-words.ts";

export function isFinding({ outcome, payout, versions, sameNonce }: BetRow): boolean {
  return outcome.verdict === "mismatch" || payout.verdict === "mismatch" || Boolean(versions ?? sameNonce);
}

/** A sum in the bet's currency, and in dollars where its rate is known. */
function moneyOf({ amount, currency = "", dollars }: BetRow, sum: number, format: Format): string {
  const coins = `${format.amount(sum)} ${currency.toUpperCase()}`.trim();
  return dollars && amount ? `${coins} (${format.dollars((sum * dollars.staked) / amount)})` : coins;
}

/** What a finding is worth. Where the right payout is unknown, the whole stake is in question. */
export function atStake(row: BetRow, language: Language): string {
  const { atStake: words } = checkWords[language];
  const { shortfall, amount } = row;
  const money = (sum: number): string => moneyOf(row, sum, FORMATS[language]);
  if (shortfall === undefined) return amount === undefined ? "" : words.stake(money(amount));
  if (shortfall === 0) return words.even;
  return shortfall > 0 ? words.short(money(shortfall)) : words.over(money(-shortfall));
}

export function playOf({ game, options, choices }: BetRow, language: Language): string {
  return describeSettings({ ...options, ...choices }, formatOfGame(game, language));
}

/** Each of the player's hands, and the dealer's. */
export function cardsOf(
  { hands, game }: BetRow,
  language: Language,
): [player: string, dealer: string] | undefined {
  const signs = (cards: readonly Card[]): string => cardSigns(cards, formatOfGame(game, language));
  return hands && [hands.player.map(signs).join(" | "), signs(hands.dealer)];
}

export function handsOf(row: BetRow, language: Language): string {
  const cards = cardsOf(row, language);
  return cards ? checkWords[language].hands(...cards) : "";
}

/** Its payout follows the rules, but on a result that is not the seeds'. */
export function isPaidOnAnother({ outcome, payout }: BetRow): boolean {
  return outcome.verdict === "mismatch" && payout.verdict === "match";
}

export function seedsOf(
  { serverSeed, serverSeedHash, clientSeed }: BetRow,
  language: Language,
): [name: string, seed: string][] {
  const { fields } = formWords[language];
  const seeds: [string, string | undefined][] = [
    [fields.server, serverSeed],
    [fields.commitment, serverSeedHash],
    [fields.client, clientSeed],
  ];
  return seeds.flatMap(([name, seed]) => (seed === undefined ? [] : [[name, inert(seed)]]));
}

/** Its time is in UTC, as support needs it, unless a zone is given. */
export function factsOf(row: BetRow, language: Language, timeZone?: string): string {
  const { time, nonce, amount, paid, currency = "", dollars, standing } = row;
  const format = FORMATS[language];
  const ended = standing === "settled" && paid !== undefined;
  return [
    time !== undefined && format.moment(time, timeZone),
    nonce !== undefined && `nonce ${nonce}`,
    amount !== undefined &&
      `${format.amount(amount)}${ended ? ` → ${format.amount(paid)}` : ""} ${currency.toUpperCase()}`,
    dollars && `${format.dollars(dollars.staked)} → ${format.dollars(dollars.returned)}`,
    standing !== "settled" && checkWords[language].standings[standing],
  ]
    .filter(Boolean)
    .join(" · ");
}
