import type { AuditResult } from "../../engine/audit/report/result.ts";
import type { Language } from "../../i18n/bilingual.ts";
import { FORMATS } from "../../i18n/format.ts";
import { auditWords } from "../../i18n/messages/audit-words.ts";
import { complaintsAbout } from "./complaints.ts";
import { type Block, present, type Report, warning } from "./document.ts";
import { advice } from "./sections/advice.ts";
import { checks } from "./sections/checks.ts";
import { biggest, days } from "./sections/days.ts";
import { games } from "./sections/games.ts";
import { limits, stakes } from "./sections/habits.ts";
import { coins, ledger, mistakes } from "./sections/ledger.ts";
import { luck, luckAnswer } from "./sections/luck.ts";
import { costAnswer, netHeadline } from "./sections/money.ts";
import { timeline } from "./sections/timeline.ts";
import { transfers, transfersAnswer } from "./sections/transfers.ts";
import { cheatingAnswer } from "./sections/verdict.ts";

export function composeReport(result: AuditResult, language: Language): Report {
  const subject = {
    ...result,
    language,
    format: FORMATS[language],
    timeZone: result.query.timeZone ?? "UTC",
  };
  const files = {
    kind: "control",
    name: "files",
    lines: complaintsAbout(result.report.files, language),
  } as const;
  if (result.report.total === 0) {
    const summary = transfersAnswer(subject) || warning(auditWords[language].verdict.none);
    return {
      summary: present<Block>(summary, files),
      advice: [],
      remedies: [],
      overview: present(transfers(subject)),
      details: [],
    };
  }
  const hasMoney = result.dollars.staked > 0;
  const answers = [
    netHeadline,
    cheatingAnswer,
    ...(hasMoney ? [costAnswer, luckAnswer] : []),
    transfersAnswer,
  ];
  const details = [
    checks,
    ...(hasMoney ? [games, mistakes, stakes, days, biggest, luck] : []),
    coins,
    transfers,
  ];
  return {
    summary: present<Block>(...answers.map((answer) => answer(subject)), files),
    advice: advice(subject),
    remedies: present(hasMoney && limits(subject)),
    overview: present(ledger(subject), hasMoney && timeline(subject)),
    details: present(...details.map((detail) => detail(subject))),
  };
}
