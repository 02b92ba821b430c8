import type { Dollars } from "../../engine/audit/figures/dollars.ts";
import type { Luck } from "../../engine/luck/measure-luck.ts";
import type { Language } from "../../i18n/bilingual.ts";
import type { Format } from "../../i18n/format.ts";
import { FORMATS } from "../../i18n/format.ts";
import { luckWords } from "../../i18n/messages/audit-luck-words.ts";
import { nonEmpty } from "../statement.ts";
import { roundedLedger } from "./cost-in-words.ts";
import type { RiggingTest } from "./verdicts-in-words.ts";
import { isSuspect } from "./verdicts-in-words.ts";

/** "How lucky was I?", in words. Luck is always the ledger's one figure. */

export const hasLuck = ({ measured }: Dollars): boolean => measured.staked > 0;

/** It names the bets that it covers, with the result of the rest beside it. */
export function luckHeadline(dollars: Dollars, test: RiggingTest, language: Language): string {
  const words = luckWords[language];
  if (!hasLuck(dollars)) return words.none;
  const format = FORMATS[language];
  const { bets, staked, net, measured } = dollars;
  const { luck } = roundedLedger(dollars);
  const [isAll, rest] = [measured.bets === bets, net - measured.net];
  const covered = isAll
    ? words.allBets
    : words.someBets(format.number(measured.bets), shareInWords(measured.staked / staked, format));
  const clauses = nonEmpty(
    words[luck > 0 ? "added" : "took"](format.dollars(Math.abs(luck)), covered),
    !isAll && words[rest > 0 ? "restUp" : "restDown"](format.dollars(Math.abs(rest))),
  );
  return nonEmpty(
    `${clauses.join("; ")}.`,
    isSuspect(test) && words.ifFair,
    luck > 0 && net < 0 && words.lostAnyway,
  ).join(" ");
}

/** A part is never rounded to all, or to nothing. */
function shareInWords(share: number, format: Format): string {
  if (share > 0.995 && share < 1) return `> ${format.percent(0.99, 0)}`;
  return share < 0.005 ? `< ${format.percent(0.01, 0)}` : format.percent(share, 0);
}

/** Turns a result of the reruns into the luck that it stands for. */
export function asLuck(result: number, { net }: Luck, dollars: Dollars): number {
  return result - net + roundedLedger(dollars).luck;
}

/** Where the player stands among the reruns. */
export function luckCompared(luck: Luck, dollars: Dollars, language: Language): string[] {
  const words = luckWords[language];
  const format = FORMATS[language];
  const { worse, better, usual } = luck;
  function inHundred(share: number): string {
    if (share < 0.005) return words.underOne;
    return share > 0.995 ? words.nearlyAll : format.number(100 * share, 0);
  }
  const written = (result: number): string => format.signedDollars(asLuck(result, luck, dollars));
  return nonEmpty(
    words.shares(inHundred(worse), inHundred(better)),
    1 - worse - better >= 0.01 && words.othersTie,
    dollars.ledger.luck < 0 && worse > better && words.mostBelow,
    dollars.ledger.luck > 0 && worse < better && words.mostAbove,
    words.usual(written(usual[0]), written(usual[1])),
  );
}
