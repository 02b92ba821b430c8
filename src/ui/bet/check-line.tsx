import type { ReactNode } from "react";
import type { BetRow } from "../../engine/audit/figures/rows.ts";
import { formatOfGame } from "../../i18n/games/all-game-words.ts";
import { useLanguage, useWords } from "../../i18n/language.ts";
import { checkWords } from "../../i18n/messages/audit-check-words.ts";
import { reasonInWords, verdictOfCheck } from "../../reports/audit/naming.ts";
import { writeShown } from "../../reports/audit/verifier-link.ts";
import { Icon } from "../controls/icon.tsx";
import { TONES } from "../controls/notice.tsx";

const STYLES = {
  match: TONES.good,
  mismatch: TONES.bad,
  doubt: TONES.warn,
  unchecked: { icon: "info", text: "text-muted" },
} as const;

/** One of a record's two verdicts, with both values where they differ. */
export function CheckLine({ row, part }: { row: BetRow; part: "outcome" | "payout" }): ReactNode {
  const words = useWords(checkWords);
  const language = useLanguage();
  const format = formatOfGame(row.game, language);
  const check = row[part];
  const standing = verdictOfCheck(check);
  const { icon, text } = STYLES[standing];
  return (
    <div className="flex gap-1.5">
      <Icon name={icon} className={text} />
      <div className="min-w-0 flex-1">
        <span className={`font-medium ${text}`}>
          {words[part]}: {words.verdicts[standing]}.
        </span>{" "}
        {"reason" in check && <span className="text-muted">{reasonInWords(check.reason, language)}.</span>}
        {"recorded" in check && (
          <dl className="mt-1 grid grid-cols-2 gap-2">
            {(["recorded", "expected"] as const).map((side) => (
              <div key={side} className="rounded-lg bg-sunken px-2 py-1">
                <dt className="text-xs text-muted">{words[side]}</dt>
                <dd className="font-mono">{writeShown(check[side], format, check.unit)}</dd>
              </div>
            ))}
          </dl>
        )}
      </div>
    </div>
  );
}
