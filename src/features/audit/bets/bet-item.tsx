import type { ReactNode } from "react";
import type { BetRow } from "../../../engine/audit/figures/rows.ts";
import { formatOfGame } from "../../../i18n/games/all-game-words.ts";
import { useFormat, useLanguage, useWords } from "../../../i18n/language.ts";
import { auditWords } from "../../../i18n/messages/audit-words.ts";
import { capitalise } from "../../../i18n/text.ts";
import {
  atStake,
  factsOf,
  handsOf,
  isFinding,
  isPaidOnAnother,
  playOf,
  seedsOf,
} from "../../../reports/audit/finding-facts.ts";
import { decisionInWords, nameOfBet } from "../../../reports/audit/naming.ts";
import { betLines } from "../../../reports/audit/support-message.ts";
import { verifierLink, verifierRoute, writeShown } from "../../../reports/audit/verifier-link.ts";
import { CheckLine } from "../../../ui/bet/check-line.tsx";
import { CopyButton } from "../../../ui/controls/copy-button.tsx";
import type { Fact } from "../../../ui/controls/list-views.tsx";
import { HashList } from "../../../ui/controls/list-views.tsx";
import { ReturningLink } from "../../../ui/links/returning-link.tsx";
import { siteAddress } from "../../../ui/links/site-root.ts";
import { TIME_ZONE } from "../store/view-store.ts";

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
        `${factsOf(version, language)}\n${writeShown(version.recorded ?? "", formatOfGame(version.game, language))}`,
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
  const language = useLanguage();
  const format = useFormat();
  const finding = isFinding(row);
  return (
    <li className="flex break-inside-avoid flex-col gap-1.5 border-t border-line py-3 text-sm wrap-anywhere">
      <p>
        <strong className="font-semibold">{nameOfBet(row, language)}</strong> · {row.iid ?? row.id}
        <span className="block text-muted">{factsOf(row, language, onPaper ? "UTC" : TIME_ZONE)}</span>
        <span className="block text-muted">{playOf(row, language)}</span>
        <span className="block">{handsOf(row, language)}</span>
      </p>
      {row.mistakes.map((kind, place) => {
        const { made, best } = decisionInWords(row.game, kind, language);
        return (
          <p key={place} className="text-muted">
            {capitalise(list.mistake(made, best))}
          </p>
        );
      })}
      <CheckLine row={row} part="outcome" />
      {isPaidOnAnother(row) ? (
        <p className="text-muted">{list.paidAsRecorded}</p>
      ) : (
        <CheckLine row={row} part="payout" />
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
      <div className="flex flex-wrap items-center gap-x-4 empty:hidden">
        {row.settings && !onPaper && (
          <ReturningLink place={`bet ${row.id}`} className="link self-start py-3" to={verifierRoute(row)}>
            {row.serverSeedHash && !row.serverSeed ? list.openWithoutSeed : list.open}
          </ReturningLink>
        )}
        {finding && !onPaper && (
          <CopyButton text={betLines(row, language, siteAddress()).join("\n")} label={list.copy} />
        )}
      </div>
      {row.settings && onPaper && (
        <a className="hash text-xs" href={verifierLink(row)}>
          {siteAddress() + verifierLink(row)}
        </a>
      )}
    </li>
  );
}
