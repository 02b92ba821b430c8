import type { ReactNode } from "react";
import type { Check } from "../../engine/audit/check.ts";
import type { BetRow } from "../../engine/audit/rows.ts";
import type { Format } from "../../i18n/format.ts";
import { useFormat, useWords } from "../../i18n/language.ts";
import { auditWords } from "../../i18n/messages/audit.ts";
import { checkWords } from "../../i18n/messages/audit-checks.ts";
import { Icon } from "../../ui/controls/icon.tsx";
import { HashList } from "../../ui/controls/lists.tsx";
import { TONES } from "../../ui/controls/notice.tsx";
import { nameOfKind, standingOf } from "./naming.ts";
import { verifierLink, writeShown } from "./verifier-link.ts";

const STYLES = {
  match: TONES.good,
  mismatch: TONES.bad,
  doubt: TONES.warn,
  unchecked: { icon: "info", text: "text-muted" },
} as const;

function CheckLine({ name, check }: { name: string; check: Check }): ReactNode {
  const words = useWords(checkWords);
  const format = useFormat();
  const standing = standingOf(check);
  const { icon, text } = STYLES[standing];
  return (
    <div className="flex gap-1.5">
      <Icon name={icon} className={text} />
      <div className="min-w-0 flex-1">
        <span className={`font-medium ${text}`}>
          {name}: {words.verdicts[standing]}.
        </span>{" "}
        {"reason" in check && <span className="text-muted">{words.reasons[check.reason]}.</span>}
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

function factsOf({ time, nonce, amount, paid, currency = "" }: BetRow, format: Format): string {
  return [
    time !== undefined && format.moment(time),
    nonce !== undefined && `nonce ${nonce}`,
    amount !== undefined &&
      paid !== undefined &&
      `${format.amount(amount)} → ${format.amount(paid)} ${currency.toUpperCase()}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

export function BetItem({ row }: { row: BetRow }): ReactNode {
  const { list } = useWords(auditWords);
  const words = useWords(checkWords);
  const format = useFormat();
  const versionOf = (version: BetRow, index: number): [string, string] => [
    `${index + 1}. ${list.version(version.file)}`,
    `${factsOf(version, format)}\n${writeShown(version.recorded ?? "", format)}`,
  ];
  return (
    <li className="flex break-inside-avoid flex-col gap-1.5 border-t border-line py-3 text-sm wrap-anywhere">
      <p>
        <strong className="font-semibold">{row.title ?? nameOfKind(row.game, words)}</strong> ·{" "}
        {row.iid ?? row.id}
        <span className="block text-muted">{factsOf(row, format)}</span>
      </p>
      <CheckLine name={words.outcome} check={row.outcome} />
      {row.outcome.verdict === "mismatch" && row.payout.verdict === "match" ? (
        <p className="text-muted">{list.paidAsRecorded}</p>
      ) : (
        <CheckLine name={words.payout} check={row.payout} />
      )}
      {"recorded" in row.outcome && (
        <p className="font-medium">
          {row.dueBySeeds === undefined
            ? list.unplayable
            : list.dueBySeeds(
                format.multiplier(row.dueBySeeds),
                `${format.amount((row.amount ?? 0) * row.dueBySeeds)} ${row.currency?.toUpperCase() ?? ""}`.trim(),
              )}
        </p>
      )}
      {row.versions && <HashList facts={[row, ...row.versions].map(versionOf)} />}
      {row.sameNonce && <p className="font-medium text-warn">{list.sameNonce(row.sameNonce)}</p>}
      {row.settings && (
        <a className="link self-start py-1 print:hidden" href={verifierLink(row, format)}>
          {row.serverSeed ? list.open : list.openWithoutSeed}
        </a>
      )}
    </li>
  );
}
