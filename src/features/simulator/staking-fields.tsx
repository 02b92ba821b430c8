import type { ReactNode } from "react";
import type { System } from "../../engine/simulator/rules.ts";
import { SYSTEMS } from "../../engine/simulator/rules.ts";
import { useWords } from "../../i18n/language.ts";
import { simulatorWords } from "../../i18n/messages/simulator-words.ts";
import type { Form } from "../../input/form.ts";
import { systemIn } from "../../input/read-plan.ts";
import { usualBalanceFor } from "../../input/worked-plan.ts";
import { bind } from "../../ui/bet/link-fields.tsx";
import { ErrorMessage, TextField } from "../../ui/controls/field.tsx";
import { FigureField } from "../../ui/controls/figure-field.tsx";
import { Segmented } from "../../ui/controls/segmented.tsx";
import { editParams } from "../../ui/links/route-store.ts";
import { setRulesAside, takeRulesBack } from "./own-rules.ts";

export function MoneyFields({ form }: { form: Form }): ReactNode {
  const { fields, balanceHelp, goalHelp } = useWords(simulatorWords);
  return (
    <div className="grid gap-3 min-[20rem]:grid-cols-2">
      <FigureField label={fields.stake} {...bind(form, "stake")} />
      <TextField label={fields.bets} inputMode="numeric" {...bind(form, "bets")} />
      <FigureField label={fields.balance} help={balanceHelp} {...bind(form, "balance")} />
      <FigureField label={fields.goal} help={goalHelp} {...bind(form, "goal")} />
    </div>
  );
}

export function SystemField({ form }: { form: Form }): ReactNode {
  const words = useWords(simulatorWords);
  const { stake, balance, rules, keptRules, sample } = form.params;
  const system = systemIn(form.params);
  const error = form.error("system");

  function choose(chosen: System): void {
    // One touch is enough: it brings the balance that a system needs, and sets the player's own rules aside.
    const needed = chosen !== "flat" && !balance?.trim() && { balance: usualBalanceFor(stake) };
    setRulesAside();
    editParams({ system: chosen, sample: sample === "system" ? undefined : sample, ...needed });
  }

  return (
    <div>
      <Segmented
        legend={words.fields.system}
        values={SYSTEMS}
        value={system}
        nameOf={(each) => words.systems[each]}
        onChoose={choose}
      />
      {error ? (
        <ErrorMessage error={error} />
      ) : (
        <p className="mt-1 min-h-8 text-xs text-muted">
          {system ? words.systemHelp[system] : words.ownRulesHelp}
        </p>
      )}
      {keptRules && (
        <button type="button" className="link min-h-11 text-sm" onClick={takeRulesBack}>
          {rules ? words.backToEarlierRules : words.backToRules}
        </button>
      )}
    </div>
  );
}
