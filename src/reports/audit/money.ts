/** "What did it cost?" and "How lucky was I?", in words. */
import type { Dollars } from "../../engine/audit/dollars.ts";
import { keysOf } from "../../engine/lists.ts";
import type { Luck } from "../../engine/luck/luck.ts";
import type { Language } from "../../i18n/bilingual.ts";
import { FORMATS } from "../../i18n/format.ts";
import { answerWords } from "../../i18n/messages/audit-answers.ts";
import type { Statement } from "../statement.ts";
import { said } from "../statement.ts";

/** Outside the usual range, luck is called good or bad. */
const RARE = 0.05;
const HALF_A_CENT = 0.005;

const noFigure = (why: string): Statement => ({ tone: "info", title: undefined, lines: [why] });

export function costStatement(dollars: Dollars, language: Language): Statement {
  const { cost: words } = answerWords[language];
  const { bets, staked, net, edge, luck } = dollars;
  const size = (sum: number): string => FORMATS[language].dollars(Math.abs(sum));
  if (bets === 0 && keysOf(dollars.leftOut).length === 0) return noFigure(words.noneSelected);
  if (staked === 0) return noFigure(bets > 0 ? words.nothingStaked : words.noDollars);
  return {
    tone: "info",
    title: words[net < 0 ? "down" : "up"](size(staked), size(net)),
    lines: said(
      edge <= -HALF_A_CENT && words.edgeCost(size(edge)),
      words[luck < 0 ? "luckTook" : "luckGave"](size(luck)),
    ),
  };
}

/** What the dollars leave out, or cannot tell from luck. */
export function costNotes({ leftOut, unknownEdge, games }: Dollars, language: Language): string[] {
  const { cost: words } = answerWords[language];
  const format = FORMATS[language];
  const reasons = keysOf(leftOut).map(
    (reason) => `${words.leftOut[reason]} (${format.number(leftOut[reason] ?? 0)})`,
  );
  return said(
    reasons.length > 0 && words.leftOutList(format.list(reasons)),
    games.some(({ key }) => key === "blackjack" || key === "video-poker") && words.withSkill,
    unknownEdge > 0 && words.unknownEdge(format.number(unknownEdge)),
  );
}

export function luckStatement(luck: Luck, dollars: Dollars, language: Language): Statement {
  const { luck: words } = answerWords[language];
  const format = FORMATS[language];
  const { worse, better, bets, staked } = luck;
  if (bets === 0) return noFigure(words.none);
  const inHundred = (share: number): string => {
    if (share < 0.005) return words.underOne;
    return share > 0.995 ? words.nearlyAll : format.number(100 * share, 0);
  };
  const extreme = worse > 1 - RARE ? "good" : "usual";
  return {
    tone: "info",
    title: words.verdicts[better > 1 - RARE ? "bad" : extreme],
    lines: [
      words.shares(inHundred(worse), inHundred(better)),
      words.covers(
        format.number(bets),
        format.number(dollars.bets),
        format.dollars(staked),
        format.percent(staked / dollars.staked, 0),
      ),
    ],
  };
}
