/** The net, and what such play costs on average. With the answer on luck, their figures add up. */
import { isPartial } from "../../../engine/audit/figures/scope.ts";
import { keysOf, sum } from "../../../engine/lists.ts";
import { costWords } from "../../../i18n/messages/audit-cost-words.ts";
import { scopeWords } from "../../../i18n/messages/audit-scope-words.ts";
import { nonEmpty } from "../../statement.ts";
import type { Block, Subject } from "../document.ts";
import { costsByGame } from "../naming.ts";
import { answer, areasInWords, within } from "../scope-in-words.ts";
import { inCents, roundedLedger } from "./ledger.ts";

const COSTLIEST_NAMED = 3;
/** A title comes from the file, and must not push the other answers off the screen. */
const LONGEST_NAME = 40;

function netInWords({ dollars: { bets, staked, net, period, leftOut }, language, format }: Subject): string {
  const words = costWords[language];
  if (bets === 0) return period || keysOf(leftOut).length > 0 ? words.noDollars : words.noneSelected;
  if (staked === 0) return words.nothingStaked;
  return inCents(net) === 0
    ? words.even
    : words[net < 0 ? "down" : "up"](format.dollars(Math.abs(inCents(net)) / 100));
}

export function netHeadline(subject: Subject): Block {
  const { dollars, language, format, timeZone } = subject;
  const { scope, period, leftOut } = dollars;
  const [words, gaps] = [costWords[language], scopeWords[language]];
  const [unread, another] = scope.unreadFiles;
  return {
    kind: "headline",
    id: "audit-net",
    isPartial: isPartial(scope),
    title: nonEmpty(netInWords(subject), within(scope, subject)).join(" "),
    lines: nonEmpty(
      period && words.period(format.period(period, timeZone)),
      unread !== undefined &&
        (another === undefined
          ? gaps.unreadFile(unread)
          : gaps.unreadFiles(format.number(scope.unreadFiles.length))),
      scope.lacksDays && gaps.lacksDays,
      unread !== undefined && gaps.mayDiffer,
      scope.rest.length > 0 &&
        words.leftOutList(format.list(keysOf(leftOut).map((reason) => words.leftOut[reason]))),
    ),
  };
}

export function costAnswer(subject: Subject): Block {
  const { dollars, language, format } = subject;
  const words = costWords[language];
  const { house, mistakes } = roundedLedger(dollars);
  const isKnown = dollars.unknownEdge < dollars.bets;
  const costly = costsByGame(dollars, language).filter(({ cost }) => cost > 0);
  const names = costly.slice(0, COSTLIEST_NAMED).map(({ name }) => name.slice(0, LONGEST_NAME));
  const studios = sum(dollars.titles.map(({ edge }) => edge)) / (house + mistakes);
  return answer(words.question, dollars.scope, subject, {
    title: isKnown ? words.average(format.dollars(-house - mistakes)) : words.noAverage,
    lines: nonEmpty(
      isKnown && dollars.unknownEdge > 0 && words.partAverage,
      studios >= 0.5 &&
        studios < 0.995 &&
        words.studios(
          format.percent(studios, 0),
          areasInWords(
            dollars.scope.covered.filter((area) => area === "live" || area === "other-studio"),
            subject,
          ),
        ),
      costly.length > 1 && words.costliest(format.list(names)),
    ),
  });
}
