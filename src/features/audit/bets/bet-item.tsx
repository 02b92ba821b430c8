import type { ReactNode } from "react";
import type { Check } from "../../../engine/audit/check.ts";
import type { BetRow } from "../../../engine/audit/rows.ts";
import { useFormat, useLanguage, useWords } from "../../../i18n/language.ts";
import { auditWords } from "../../../i18n/messages/audit.ts";
import { checkWords } from "../../../i18n/messages/audit-checks.ts";
import { atStake, factsOf, isFinding, playOf, seedsOf } from "../../../reports/audit/finding-facts.ts";
import { nameOfKind, standingOf } from "../../../reports/audit/naming.ts";
import { verifierLink, verifierRoute, writeShown } from "../../../reports/audit/verifier-link.ts";
import { Icon } from "../../../ui/controls/icon.tsx";
import type { Fact } from "../../../ui/controls/lists.tsx";
import { HashList } from "../../../ui/controls/lists.tsx";
import { TONES } from "../../../ui/controls/notice.tsx";
import { ReturningLink } from "../../../ui/links/returning-link.tsx";
import { siteAddress } from "../../../ui/links/site-root.ts";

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

const VERSIONS_SHOWN = 5;

function Versions({ versions }: { versions: readonly BetRow[] }): ReactNode {
  const { list } = useWords(auditWords);
  const language = useLanguage();
  const format = useFormat();
  const facts = versions
    .slice(0, VERSIONS_SHOWN)
    .map(
      (version, index): Fact => [
        `${index + 1}. ${list.version(version.file)}`,
        `${factsOf(version, language)}\n${writeShown(version.recorded ?? "", format)}`,
      ],
    );
  return (
    <>
      <HashList facts={facts} />
      {versions.length > VERSIONS_SHOWN && (
        <p>{list.moreVersions(format.number(versions.length - VERSIONS_SHOWN))}</p>
      )}
    </>
  );
}

export function BetItem({ row, onPaper = false }: { row: BetRow; onPaper?: boolean }): ReactNode {
  const { list } = useWords(auditWords);
  const words = useWords(checkWords);
  const language = useLanguage();
  const format = useFormat();
  const finding = isFinding(row);
  return (
    <li className="flex break-inside-avoid flex-col gap-1.5 border-t border-line py-3 text-sm wrap-anywhere">
      <p>
        <strong className="font-semibold">{row.title ?? nameOfKind(row.game, words)}</strong> ·{" "}
        {row.iid ?? row.id}
        <span className="block text-muted">{factsOf(row, language)}</span>
        <span className="block text-muted">{playOf(row, language)}</span>
      </p>
      <CheckLine name={words.outcome} check={row.outcome} />
      {row.outcome.verdict === "mismatch" && row.payout.verdict === "match" ? (
        <p className="text-muted">{list.paidAsRecorded}</p>
      ) : (
        <CheckLine name={words.payout} check={row.payout} />
      )}
      {row.outcome.verdict === "mismatch" && (
        <p>
          {row.dueBySeeds === undefined
            ? list.unplayable
            : list.dueBySeeds(format.multiplier(row.dueBySeeds))}
        </p>
      )}
      {row.doubt === "split-order" && <p className="text-muted">{list.splitOrder}</p>}
      {row.versions && <Versions versions={[row, ...row.versions]} />}
      {row.sameNonce && <p className="font-medium text-warn">{list.sameNonce(row.sameNonce)}</p>}
      {finding && <p className="font-semibold">{atStake(row, language)}</p>}
      {(finding || onPaper) && <HashList facts={seedsOf(row, language)} />}
      {row.settings && !onPaper && (
        <ReturningLink
          place={`bet ${row.id}`}
          className="link self-start py-3"
          to={verifierRoute(row, format)}
        >
          {row.serverSeedHash && !row.serverSeed ? list.openWithoutSeed : list.open}
        </ReturningLink>
      )}
      {row.settings && onPaper && (
        <a className="hash text-xs" href={verifierLink(row, format)}>
          {siteAddress() + verifierLink(row, format)}
        </a>
      )}
    </li>
  );
}
