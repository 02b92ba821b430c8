import type { ReactNode } from "react";
import { BASES } from "../../engine/simulator/bonus.ts";
import { useWords } from "../../i18n/language.ts";
import { bonusWords } from "../../i18n/messages/bonus-words.ts";
import type { Form } from "../../input/form.ts";
import { basisIn, isFixedAmount, isSticky, needsBasis } from "../../input/read-bonus.ts";
import { bind } from "../../ui/bet/link-fields.tsx";
import { Checkbox } from "../../ui/controls/checkbox.tsx";
import { ErrorMessage, TextField } from "../../ui/controls/field.tsx";
import { FigureField } from "../../ui/controls/figure-field.tsx";
import { Fold } from "../../ui/controls/fold.tsx";
import { Segmented } from "../../ui/controls/segmented.tsx";
import { editParams } from "../../ui/links/route-store.ts";

type FigureName = "deposit" | "match" | "upTo" | "amount" | "times" | "stake" | "cap" | "contribution";

function Term({ form, name }: { form: Form; name: FigureName }): ReactNode {
  const { fields, help } = useWords(bonusWords);
  const helps: Partial<Record<FigureName, string>> = help;
  const Field = name === "contribution" ? TextField : FigureField;
  return (
    <Field
      label={fields[name]}
      help={helps[name]}
      inputMode={name === "cap" ? "text" : "decimal"}
      {...bind(form, name)}
    />
  );
}

export function BonusFields({ form }: { form: Form }): ReactNode {
  const { fields, kinds, bases } = useWords(bonusWords);
  const isFixed = isFixedAmount(form.params);
  const basisError = form.error("basis");
  return (
    <>
      <Segmented<keyof typeof kinds>
        legend={fields.kind}
        values={["match", "amount"] as const}
        value={isFixed ? "amount" : "match"}
        nameOf={(kind) => kinds[kind]}
        onChoose={(kind) => editParams({ amount: kind === "amount" ? "" : undefined })}
      />
      <div className="grid gap-3 min-[20rem]:grid-cols-2">
        {isFixed ? (
          <div className="col-span-full">
            <Term form={form} name="amount" />
          </div>
        ) : (
          <>
            <Term form={form} name="match" />
            <Term form={form} name="upTo" />
          </>
        )}
        <Term form={form} name="deposit" />
        <Term form={form} name="times" />
      </div>
      <div hidden={!needsBasis(form.params)}>
        <Segmented
          legend={fields.basis}
          values={BASES}
          value={basisIn(form.params)}
          nameOf={(basis) => bases[basis]}
          onChoose={(basis) => editParams({ basis })}
        />
        {basisError && <ErrorMessage error={basisError} />}
      </div>
      <Term form={form} name="stake" />
    </>
  );
}

export function SmallPrint({ form }: { form: Form }): ReactNode {
  const { fields, smallPrint } = useWords(bonusWords);
  const { cap, sticky, contribution } = form.params;
  const stickyError = form.error("sticky");
  return (
    <Fold title={smallPrint} unfold={Boolean(cap || sticky || contribution)}>
      <Term form={form} name="cap" />
      <Term form={form} name="contribution" />
      <Checkbox
        name="sticky"
        checked={isSticky(form.params)}
        onCheck={(checked) => editParams({ sticky: checked ? "true" : undefined })}
      >
        {fields.sticky}
      </Checkbox>
      {stickyError && <ErrorMessage error={stickyError} />}
    </Fold>
  );
}
