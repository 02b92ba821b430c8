import type { ReactNode } from "react";
import { BONUS_KEYS } from "../../engine/simulator/bonus.ts";
import { isPlanGame } from "../../engine/simulator/plan.ts";
import { SLOT, SLOT_KEYS } from "../../engine/slots/slot-figures.ts";
import { useFormat, useLanguage, useWords } from "../../i18n/language.ts";
import { bonusWords } from "../../i18n/messages/bonus-words.ts";
import { Form } from "../../input/form.ts";
import { readBonus } from "../../input/read-bonus.ts";
import { readPlan } from "../../input/read-plan.ts";
import type { Route } from "../../input/route.ts";
import { linkTo, pickParams } from "../../input/route.ts";
import { workedPlay } from "../../input/worked-plan.ts";
import { tellBonus } from "../../reports/simulator/bonus-in-words.ts";
import { nameOfGame } from "../../reports/simulator/plan-in-words.ts";
import { nonEmpty } from "../../reports/statement.ts";
import { Fold } from "../../ui/controls/fold.tsx";
import { OnwardLink } from "../../ui/links/onward-link.tsx";
import { usePresets, useRoute } from "../../ui/links/route-store.ts";
import { Page, type PageProps } from "../../ui/pages/page.tsx";
import { BonusFields, SmallPrint } from "./bonus-fields.tsx";
import { PlanWorkbench } from "./plan-workbench.tsx";
import { PlannedBetFields } from "./planned-bet-fields.tsx";

const EXAMPLE = { deposit: "100", match: "100", upTo: "100", times: "35", basis: "both", stake: "1" };
/** What stays when the player changes game. */
const CARRIED = [...BONUS_KEYS, "match", "upTo", "stake", "lang"];

export function BonusPage({ game: named }: PageProps): ReactNode {
  const words = useWords(bonusWords);
  const [language, format] = [useLanguage(), useFormat()];
  const link = useRoute((route) => route.params);
  const id = link.game ?? named ?? SLOT;
  const isEmpty = link.times === undefined;
  // The basis can double the wager, so someone who fills in the form is asked for it.
  const presets = { ...workedPlay(id, link), ...(isEmpty && { basis: link.basis ?? "" }) };
  usePresets(presets);
  const form = new Form({ ...link, ...presets });
  const { play, plans } = isPlanGame(id) ? readPlan(form, id, readBonus) : {};

  const linkFor = (game: string): Route =>
    linkTo(
      "bono",
      undefined,
      game === id ? form.params : { ...pickParams(form.params, CARRIED), game, ...workedPlay(game) },
    );
  const slot = plans?.[0]?.slot;
  const playedOn = nonEmpty(
    isPlanGame(id) && nameOfGame(id, language),
    slot && `RTP ${format.percentage(slot.rtp)}`,
  );
  const needsGame = id !== SLOT || SLOT_KEYS.some((key) => form.refusal(key));
  return (
    <Page title={words.title} lead={words.lead}>
      <PlanWorkbench
        {...{ form, plans }}
        game={id}
        names={words.fields}
        tell={tellBonus}
        example={isEmpty && { text: words.example, to: linkTo("bono", undefined, EXAMPLE) }}
        folds={
          <>
            <SmallPrint form={form} />
            <Fold title={words.game(playedOn.join(", "))} unfold={needsGame}>
              <PlannedBetFields {...{ form, play, id, linkFor }} />
            </Fold>
          </>
        }
      >
        <BonusFields form={form} />
      </PlanWorkbench>
      <OnwardLink to={linkTo("volatilidad")}>{words.toSlots}</OnwardLink>
    </Page>
  );
}
