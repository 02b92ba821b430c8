import type { ReactNode } from "react";
import type { Slip } from "../../engine/fairness/slips.ts";
import { useGameFormat, useWords } from "../../i18n/language.ts";
import { simulatorWords } from "../../i18n/messages/simulator-words.ts";
import type { Form } from "../../input/form.ts";
import { FIRST_NONCE } from "../../input/read-job.ts";
import { bind, CommitmentField, SeedPairFields } from "../../ui/bet/link-fields.tsx";
import { SlipHints } from "../../ui/bet/slip-hints.tsx";
import { TextField } from "../../ui/controls/field.tsx";
import { Fold } from "../../ui/controls/fold.tsx";
import { FormPrompt } from "../../ui/links/form-prompt.tsx";
import { goToRealRun } from "./real-run-card.tsx";

export function RealSeedFields({ form, slips }: { form: Form; slips: readonly Slip[] }): ReactNode {
  const words = useWords(simulatorWords);
  const { fields } = useGameFormat();
  const { server, client } = form.params;
  return (
    <Fold title={words.realSeeds} unfold={Boolean(server || client)}>
      <p className="note">{words.realSeedsHelp}</p>
      <SeedPairFields form={form} />
      <CommitmentField form={form} />
      <TextField label={words.fields.from} inputMode="numeric" {...bind(form, "from", FIRST_NONCE)} />
      <SlipHints slips={slips} />
      {server && form.complete && (
        <button type="button" className="button self-start" onClick={goToRealRun}>
          {words.toRealRun}
        </button>
      )}
      <FormPrompt form={form} names={{ ...fields, ...words.fields }} />
    </Fold>
  );
}
