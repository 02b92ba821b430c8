import type { ReactNode } from "react";
import { SLOT, SLOT_KEYS } from "../../engine/slots/slot-figures.ts";
import { useWords } from "../../i18n/language.ts";
import { slotWords } from "../../i18n/messages/slot-words.ts";
import { Form } from "../../input/form.ts";
import { askKey } from "../../input/questions.ts";
import { readPlan, readSitting } from "../../input/read-plan.ts";
import { linkTo, pickParams } from "../../input/route.ts";
import { usualBalanceFor } from "../../input/worked-plan.ts";
import { tellSlot } from "../../reports/simulator/slot-in-words.ts";
import { bind } from "../../ui/bet/link-fields.tsx";
import { TextField } from "../../ui/controls/field.tsx";
import { FigureField } from "../../ui/controls/figure-field.tsx";
import { OnwardLink } from "../../ui/links/onward-link.tsx";
import { usePresets, useRoute } from "../../ui/links/route-store.ts";
import { Page } from "../../ui/pages/page.tsx";
import { PlanWorkbench } from "./plan-workbench.tsx";
import { SlotFields } from "./slot-fields.tsx";

const EXAMPLE = { rtp: "96" };

export function VolatilityPage(): ReactNode {
  const words = useWords(slotWords);
  const link = useRoute((route) => route.params);
  const { stake = "1", bets = "500", balance = usualBalanceFor(stake) } = link;
  const sitting = { stake, bets, balance };
  usePresets(sitting);
  const form = new Form({ ...link, ...sitting });
  const { plans } = readPlan(form, SLOT, readSitting);
  const { fields } = words;
  return (
    <Page title={words.title} lead={words.lead}>
      <PlanWorkbench
        {...{ form, plans }}
        game={SLOT}
        names={fields}
        tell={tellSlot}
        example={
          link.rtp === undefined && { text: words.example, to: linkTo("volatilidad", undefined, EXAMPLE) }
        }
      >
        <SlotFields form={form} />
        <div className="grid items-start gap-3 min-[20rem]:grid-cols-3">
          <FigureField label={fields.balance} {...bind(form, "balance")} />
          <FigureField label={fields.stake} {...bind(form, "stake")} />
          <TextField label={fields.bets} inputMode="numeric" {...bind(form, "bets")} />
        </div>
      </PlanWorkbench>
      <OnwardLink to={linkTo("bono", undefined, pickParams(link, [...SLOT_KEYS, askKey("hit"), "stake"]))}>
        {words.toBonus}
      </OnwardLink>
    </Page>
  );
}
