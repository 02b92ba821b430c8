/** "How lucky was I?" Luck is always the ledger's one figure. */
import type { Luck } from "../../../engine/luck/measure-luck.ts";
import { luckWords } from "../../../i18n/messages/audit-luck-words.ts";
import { nonEmpty } from "../../statement.ts";
import {
  type Block,
  type MaybeBlock,
  type MaybeSection,
  note,
  type Subject,
  section,
  text,
} from "../document.ts";
import { answer, coveredWithShare, headed } from "../scope-in-words.ts";
import { isSuspect } from "../standing.ts";
import { roundedLedger } from "./ledger.ts";

export function luckAnswer(subject: Subject): Block {
  const { dollars, rigging, language, format } = subject;
  const words = luckWords[language];
  const { luck, unmeasured } = roundedLedger(dollars);
  const { scope, staked } = dollars.measured;
  const against = (gap: number): string => words[gap > 0 ? "better" : "worse"](format.dollars(Math.abs(gap)));
  const isInParts = staked > 0 && unmeasured !== 0;
  const whole = dollars.unknownEdge === dollars.bets ? words.none : words.whole(against(luck + unmeasured));
  return answer(words.question, scope, subject, {
    title: isInParts ? words.part(coveredWithShare(scope, subject), against(luck)) : whole,
    lines: nonEmpty(
      isInParts && words.rest(against(unmeasured)),
      staked === 0 && whole !== words.none && words.unknownOdds,
      isSuspect(rigging) && words.ifFair,
    ),
  });
}

function comparison({ net, worse, better, usual, spread }: Luck, subject: Subject): MaybeBlock[] {
  const { dollars, language, format } = subject;
  const words = luckWords[language];
  const { luck } = roundedLedger(dollars);
  const asLuck = (result: number): string => format.signedDollars(result - net + luck);
  function inHundred(share: number): string {
    if (share < 0.005) return words.underOne;
    return share > 0.995 ? words.nearlyAll : format.number(100 * share, 0);
  }
  const { from, to, bars } = spread;
  const [own, tallest] = [(net - from) / (to - from || 1), Math.max(...bars)];
  const resultAt = (place: number): string => asLuck(from + place * (to - from));
  return [
    text(
      words.covers(coveredWithShare(dollars.measured.scope, subject)),
      words.shares(inHundred(worse), inHundred(better)),
      1 - worse - better >= 0.01 && words.othersTie,
      luck < 0 && worse > better && words.mostBelow,
      luck > 0 && worse < better && words.mostAbove,
      words.usual(asLuck(usual[0]), asLuck(usual[1])),
    ),
    {
      kind: "chart",
      id: "luck-spread",
      label: words.chart,
      across: [0, 0.5, 1].map((place) => ({ place, text: resultAt(place) })),
      up: [0, 1].map((place) => ({ place, text: format.percent(place * tallest, 0) })),
      zero: 0,
      stops: bars.map((share, bar) => {
        const place = (bar + 0.5) / bars.length;
        return { place, text: `${resultAt(place)}: ${format.percent(share, 1)}` };
      }),
      bars: { heights: bars.map((share) => share / (tallest || 1)), width: 1 / bars.length },
      lines: [{ name: `${words.you}: ${asLuck(net)}`, points: [0, 1].map((up) => [own, up]) }],
    },
    note(words.provesNothing, format.prose(words.method)),
  ];
}

export function luck(subject: Subject): MaybeSection {
  const words = luckWords[subject.language];
  const { staked, scope } = subject.dollars.measured;
  const blocks = subject.luck ? comparison(subject.luck, subject) : [note(words.working)];
  return (
    staked > 0 &&
    section({ id: "audit-luck", title: headed(words.title, scope, subject), open: "if-wide" }, ...blocks)
  );
}
