import type { ReactNode } from "react";
import { USUAL_SLOT, VOLATILITIES } from "../../engine/slots/slot-figures.ts";
import { useFormat, useWords } from "../../i18n/language.ts";
import { slotWords } from "../../i18n/messages/slot-words.ts";
import { Form } from "../../input/form.ts";
import { offersIn } from "../../input/questions.ts";
import { readVolatility, typingHit } from "../../input/read-slot.ts";
import { bind } from "../../ui/bet/link-fields.tsx";
import { SelectField, TextField } from "../../ui/controls/field.tsx";
import { editParams } from "../../ui/links/route-store.ts";

function HitField({ form }: { form: Form }): ReactNode {
  const { fields, help, oneIn } = useWords(slotWords);
  const format = useFormat();
  const hit = bind(form, "hit");
  const readings = offersIn(form.params, "hit")?.flatMap((figure) => [oneIn(figure), `${figure} %`]);
  return (
    <div className="min-w-0">
      <TextField
        label={fields.hit}
        help={help.hit(format.percentage(USUAL_SLOT.hit, 0))}
        {...hit}
        onText={(text) => editParams(typingHit(text))}
      />
      {readings?.map((offer) => (
        <button key={offer} type="button" className="button mt-1.5 w-full" onClick={() => hit.onText(offer)}>
          {offer}
        </button>
      ))}
    </div>
  );
}

export function SlotFields({ form }: { form: Form }): ReactNode {
  const { fields, help, volatilities, unknown, where } = useWords(slotWords);
  const format = useFormat();
  const volatility = bind(form, "volatility");
  const chosen = new Form(form.params).readOptional("volatility", readVolatility);
  return (
    <>
      <p className="note">{where}</p>
      <div className="grid gap-3 min-[20rem]:grid-cols-2">
        <TextField label={fields.rtp} help={help.rtp} inputMode="decimal" {...bind(form, "rtp")} />
        <SelectField
          label={fields.volatility}
          help={help.volatility}
          {...volatility}
          value={String(chosen ?? volatility.value)}
          choices={[["", unknown], ...VOLATILITIES.map((word) => [word, volatilities[word]] as const)]}
        />
        <HitField form={form} />
        <TextField
          label={fields.top}
          help={help.top(format.number(USUAL_SLOT.top))}
          inputMode="decimal"
          {...bind(form, "top")}
        />
      </div>
    </>
  );
}
