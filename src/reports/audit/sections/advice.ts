import { isPartial } from "../../../engine/audit/figures/scope.ts";
import { cheatedWords } from "../../../i18n/messages/audit-cheated-words.ts";
import { complaintsAboutSeeds } from "../complaints.ts";
import { type Block, present, type Subject, text } from "../document.ts";
import { missingSeeds } from "../missing-seeds.ts";

/** What to do now, the most pressing first. Of the missing seeds, it asks for the one with most bets. */
export function advice({ report, rigging, language }: Subject): Block[] {
  const { next: words } = cheatedWords[language];
  const [wanted, ...others] = missingSeeds(report.pairs);
  return present(
    text(
      report.findings > 0 && words.support,
      report.findings === 0 && report.doubts > 0 && words.doubts,
      isPartial(rigging.scope) && words.addDays,
    ),
    report.findings > 0 && { kind: "list", items: [{ text: words.goToMessage, action: "message" }] },
    text(wanted && words.fetch, others.length > 0 && words.others(others.length)),
    wanted && { kind: "codes", id: "next-seed", codes: [["", wanted.hash]], copy: words.copy },
    { kind: "control", name: "seeds", lines: complaintsAboutSeeds(report, language) },
  );
}
