import type { Dollars, Ledger } from "../../engine/audit/figures/dollars.ts";
import type { KindOfMistake } from "../../engine/audit/figures/mistakes.ts";
import type { Kind } from "../../engine/audit/reading/read-record.ts";
import { keysOf, sum } from "../../engine/lists.ts";
import type { Language } from "../../i18n/bilingual.ts";
import { FORMATS } from "../../i18n/format.ts";
import { formatOfGame, wordsOfGame } from "../../i18n/games/all-game-words.ts";
import { isGameId } from "../../i18n/games/game-names.ts";
import { checkWords } from "../../i18n/messages/audit-check-words.ts";
import { costWords } from "../../i18n/messages/audit-cost-words.ts";
import { storyWords } from "../../i18n/messages/audit-story-words.ts";
import type { Statement } from "../statement.ts";
import { nonEmpty } from "../statement.ts";
import { nameOfKind } from "./naming.ts";

/** "What did it cost?", in words. */

export interface LedgerLine {
  readonly name: string;
  readonly note: string;
  readonly amount: number;
}

const MISTAKES_LISTED = 3;

const toCents = (dollars: number): number => Math.sign(dollars) * Math.round(100 * Math.abs(dollars));

/** In whole cents that add up to the net as it is shown. What rounding leaves over goes to a line that is a remainder itself. */
export function roundedLedger({ ledger, net }: Dollars): Ledger {
  const cents = Object.fromEntries(keysOf(ledger).map((line) => [line, toCents(ledger[line])])) as Record<
    keyof Ledger,
    number
  >;
  const remainder = (["unmeasured", "luck"] as const).find((line) => cents[line] !== 0) ?? "house";
  cents[remainder] += toCents(net) - sum(Object.values(cents));
  const { house, mistakes, underpaid, luck, unmeasured } = cents;
  return {
    house: house / 100,
    mistakes: mistakes / 100,
    underpaid: underpaid / 100,
    luck: luck / 100,
    unmeasured: unmeasured / 100,
  };
}

/** The lines that are not zero. */
export function ledgerLines(dollars: Dollars, language: Language): LedgerLine[] {
  const { ledger: names, ledgerNotes: notes } = costWords[language];
  const { number, signedDollars } = FORMATS[language];
  const { bets, net, measured, mistakes, owed } = dollars;
  const ledger = roundedLedger(dollars);
  const oneWay = ledger.underpaid < 0 ? names.underpaid : names.overpaid;
  return [
    { name: names.house, note: notes.house, amount: ledger.house },
    {
      name: names.mistakes,
      note: notes.mistakes(number(mistakes.count), number(mistakes.decisions)),
      amount: ledger.mistakes,
    },
    {
      name: owed.underpaid.bets > 0 && owed.overpaid.bets > 0 ? names.misPaid : oneWay,
      note: notes.underpaid,
      amount: ledger.underpaid,
    },
    { name: names.luck, note: notes.luck(number(measured.bets)), amount: ledger.luck },
    {
      name: names.unmeasured,
      note: notes.unmeasured(number(bets - measured.bets), signedDollars(net - measured.net)),
      amount: ledger.unmeasured,
    },
  ].filter(({ amount }) => amount !== 0);
}

/** The net, and which bets it is of. */
export function netStatement(dollars: Dollars, timeZone: string, language: Language): Statement {
  const words = costWords[language];
  const format = FORMATS[language];
  const { bets, staked, period, leftOut } = dollars;
  const [all, net] = [bets + sum(Object.values(leftOut)), toCents(dollars.net) / 100];
  function titleOf(): string {
    if (all === 0) return words.noneSelected;
    if (staked === 0) return bets > 0 ? words.nothingStaked : words.noDollars;
    return net === 0 ? words.even : words[net < 0 ? "down" : "up"](format.dollars(Math.abs(net)));
  }
  const scope = nonEmpty(
    period && format.period(period, timeZone),
    bets < all
      ? words.inSomeBets(format.number(bets), format.number(all))
      : words.inBets(format.number(bets)),
    period && storyWords[language].zone(timeZone.replaceAll("_", " ")),
  );
  return { tone: "info", title: titleOf(), lines: [scope.join(" · ")] };
}

/** Empty if nothing was staked. */
export function costHeadline(dollars: Dollars, language: Language): string {
  const words = costWords[language];
  const { dollars: write } = FORMATS[language];
  const { house, mistakes } = roundedLedger(dollars);
  return nonEmpty(
    dollars.staked > 0 && words.staked(write(dollars.staked)),
    mistakes < 0
      ? words.edgeAndMistakes(write(-house), write(-mistakes))
      : house < 0 && words.edgeCost(write(-house)),
  ).join(" ");
}

/** A kind of decision in its game's words: what was done, and what was best. */
export function decisionInWords(
  game: Kind,
  kind: string,
  language: Language,
): { made: string; best: string } {
  const wording = isGameId(game) ? wordsOfGame(game)[language].decisions : undefined;
  const [ids, format] = [kind.split(" "), formatOfGame(game, language)];
  return { made: wording?.made(ids, format) ?? kind, best: wording?.best(ids, format) ?? "" };
}

export function costliestMistakes(
  { mistakes }: Dollars,
  language: Language,
): (KindOfMistake & { text: string; better: string })[] {
  const { mistakes: words } = costWords[language];
  const format = FORMATS[language];
  return mistakes.kinds
    .filter(({ cost }) => toCents(cost) > 0)
    .slice(0, MISTAKES_LISTED)
    .map((mistake) => {
      const { game, kind, count, cost } = mistake;
      const { made, best } = decisionInWords(game, kind, language);
      const text = words.kind(
        nameOfKind(game, checkWords[language]),
        made,
        count,
        format.number(count),
        format.dollars(cost),
      );
      return { ...mistake, text, better: words.best(best) };
    });
}

/** What the dollars leave out, or cannot explain. */
export function costNotes({ leftOut, unknownEdge }: Dollars, language: Language): string[] {
  const words = costWords[language];
  const format = FORMATS[language];
  const reasons = keysOf(leftOut).map(
    (reason) => `${words.leftOut[reason]} (${format.number(leftOut[reason] ?? 0)})`,
  );
  return nonEmpty(
    reasons.length > 0 && words.leftOutList(format.list(reasons)),
    unknownEdge > 0 && words.unknownEdge(format.number(unknownEdge)),
  );
}
