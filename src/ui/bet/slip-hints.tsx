import type { ReactNode } from "react";
import type { Slip } from "../../engine/fairness/slips.ts";
import { useLanguage, useWords } from "../../i18n/language.ts";
import { commitmentWords } from "../../i18n/messages/commitment-words.ts";
import type { Params } from "../../input/route.ts";
import { titleOfSlip } from "../../reports/slip-in-words.ts";
import { ErrorMessage, inputOf } from "../controls/field.tsx";
import { Notice } from "../controls/notice.tsx";
import { editParams } from "../links/route-store.ts";
import { usePaste } from "../paste/use-paste.tsx";
import { SeedCheck } from "./seed-check.tsx";

const showNow = (element: HTMLElement | null): void => element?.scrollIntoView({ block: "nearest" });

function SpreadOut({ text, from }: { text: string; from: string | undefined }): ReactNode {
  const { repairs } = useWords(commitmentWords).slipHelp;
  const { refusal, otherCasino, take } = usePaste();
  return (
    <>
      <button
        ref={showNow}
        type="button"
        className="button scroll-mb-6 self-start"
        onClick={() => take(text, { from })}
      >
        {repairs.several}
      </button>
      {refusal && <ErrorMessage error={refusal} />}
      {otherCasino}
    </>
  );
}

interface SlipHintsProps {
  slips: readonly Slip[];
  onRepair?(repair: Params): void;
}

export function SlipHints({ slips, onRepair = editParams }: SlipHintsProps): ReactNode {
  const words = useWords(commitmentWords).slipHelp;
  const language = useLanguage();

  function explain(slip: Slip): ReactNode {
    if (slip.kind === "several") return <SpreadOut text={slip.typed} from={slip.fields[0]} />;
    if (slip.kind === "hash-as-seed") return <p>{words.reveal}</p>;
    if (slip.kind !== "typo" && slip.kind !== "lookalike")
      return <p>{words[slip.proven ? "proven" : "suspected"]}</p>;
    const { typed, place } = slip;
    return (
      <>
        <p>{slip.kind === "typo" ? words.typoAt(place + 1) : words.lookalikeHelp}</p>
        <p className="hash">
          {typed.slice(0, place)}
          <mark className="rounded bg-warn px-0.5 font-bold text-surface">{typed[place] ?? "…"}</mark>
          {typed.slice(place + 1)}
        </p>
      </>
    );
  }

  if (slips[0]?.kind === "other-casino") return <SeedCheck casino={undefined} fit="bytes" />;
  return slips.map((slip) => (
    <Notice
      key={slip.kind + slip.fields.join()}
      tone="warn"
      title={titleOfSlip(slip, language)}
      data-testid="hint"
      data-hint={slip.kind}
    >
      {explain(slip)}
      {"repair" in slip && (
        <button
          type="button"
          className="button self-start"
          onClick={() => {
            onRepair(slip.repair);
            // The button is about to vanish; the focus goes to what it mended.
            inputOf(slip.fields[0] ?? "")?.focus({ preventScroll: true });
          }}
        >
          {words.repairs[slip.kind]}
        </button>
      )}
    </Notice>
  ));
}
