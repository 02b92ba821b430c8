import type { ReactNode } from "react";
import type { CommitmentCheck } from "../../engine/fairness/commitment.ts";
import { miscopied, type Slip } from "../../engine/fairness/slips.ts";
import { useWords } from "../../i18n/language.ts";
import { commitmentWords } from "../../i18n/messages/commitment-words.ts";
import { HashList, TextList } from "../controls/list-views.tsx";
import { Notice } from "../controls/notice.tsx";
import { editParams, useRoute } from "../links/route-store.ts";

/** Undefined for another casino's pair, which its slip tells of. */
export function commitmentCase(
  check: CommitmentCheck,
  slips: readonly Slip[],
): "match" | "mismatch" | "absent" | "malformed" | undefined {
  const which = check.verdict === "unchecked" ? check.reason : check.verdict;
  return which === "hash-of-bytes" || slips[0]?.kind === "other-casino" ? undefined : which;
}

function moveSeedToHash(): void {
  editParams({ server: "", commitment: useRoute.getState().params.server });
}

/** A slip that explains a mismatch leaves no cause for alarm. */
export function CommitmentVerdict({
  check,
  slips,
}: {
  check: CommitmentCheck;
  slips: readonly Slip[];
}): ReactNode {
  const bySlip = miscopied(slips);
  const words = useWords(commitmentWords);
  const which = commitmentCase(check, slips);
  if (!which) return null;
  const notice = { title: words[which], "data-testid": "commitment", "data-verdict": check.verdict };
  if (check.verdict === "mismatch" && !bySlip) {
    return (
      <Notice tone="bad" {...notice}>
        <p>{words.mismatchHelp}</p>
        <TextList items={words.mismatchChecks} ordered />
        <HashList
          facts={[
            [words.computed, check.computed],
            [words.committed, check.committed],
          ]}
        />
      </Notice>
    );
  }
  const tones = { match: "good", mismatch: "warn", malformed: "warn", absent: "info" } as const;
  return (
    <Notice tone={tones[which]} {...notice}>
      <p>{which === "mismatch" ? words.mismatchBySlip[bySlip ?? "seed"] : words[`${which}Help`]}</p>
      {which === "absent" && (
        <button type="button" className="link -my-3 min-h-11 self-start" onClick={moveSeedToHash}>
          {words.isHash}
        </button>
      )}
    </Notice>
  );
}
