import type { ReactNode } from "react";
import { attempt, InputError } from "../../engine/errors.ts";
import { checkRuleFits } from "../../engine/simulator/check-rules.ts";
import { MAX_RULES } from "../../engine/simulator/limits.ts";
import { ACTIONS, isForDice, rulesOfSystem } from "../../engine/simulator/rules.ts";
import { useWords } from "../../i18n/language.ts";
import { ruleWords } from "../../i18n/messages/rule-words.ts";
import { Form } from "../../input/form.ts";
import { readMoney } from "../../input/read-choice.ts";
import { systemIn } from "../../input/read-plan.ts";
import { readRule, readRuleWords } from "../../input/read-rules.ts";
import type { Params } from "../../input/route.ts";
import { ErrorMessage } from "../../ui/controls/field.tsx";
import { Icon } from "../../ui/controls/icon.tsx";
import { setRules } from "./own-rules.ts";
import type { TypedRule } from "./rule-sentence.tsx";
import { RuleSentence } from "./rule-sentence.tsx";

const NEW_RULE: TypedRule = {
  type: "bets",
  on: { type: "every", betType: "lose", value: 2 },
  do: { type: "increaseByPercentage", value: 50 },
};

function rulesIn(params: Params): TypedRule[] | InputError {
  const { rules } = params;
  if (rules?.trim()) return attempt(() => readRuleWords(rules));
  return rulesOfSystem(systemIn(params) ?? "flat", new Form(params).read("stake", readMoney) ?? 1);
}

export function RuleList({ form, game }: { form: Form; game: string }): ReactNode {
  const words = useWords(ruleWords);
  const rules = rulesIn(form.params);
  if (rules instanceof InputError) {
    return (
      <>
        <ErrorMessage error={rules} />
        <button type="button" className="button self-start" onClick={() => setRules([])}>
          {words.clear}
        </button>
      </>
    );
  }

  const actions = ACTIONS.filter((action) => game === "dice" || !isForDice(action));
  const readings = rules.map((rule, place) =>
    attempt(() => checkRuleFits(readRule(rule, place), place, game)),
  );
  const ofAll = readings.some((reading) => reading instanceof InputError) ? undefined : form.error("rules");
  return (
    <>
      <p className="note">{words.order}</p>
      {rules.map((rule, place) => {
        const reading = readings[place];
        return (
          <fieldset
            key={place}
            aria-label={words.rule(place + 1)}
            className="flex min-w-0 flex-col gap-1.5 rounded-xl bg-sunken p-2 pt-0"
          >
            <div className="-mb-1.5 flex items-center justify-between text-sm font-medium">
              {words.rule(place + 1)}
              <button
                type="button"
                className="grid size-11 place-items-center"
                aria-label={words.remove(place + 1)}
                onClick={() => setRules(rules.toSpliced(place, 1))}
              >
                <Icon name="cross" />
              </button>
            </div>
            <RuleSentence
              {...{ rule, actions }}
              onChange={(changed) => setRules(rules.with(place, changed))}
            />
            {reading instanceof InputError && <ErrorMessage error={reading} />}
          </fieldset>
        );
      })}
      {ofAll && <ErrorMessage error={ofAll} />}
      <button
        type="button"
        className="button self-start"
        disabled={rules.length >= MAX_RULES}
        onClick={() => setRules([...rules, NEW_RULE])}
      >
        {words.add}
      </button>
    </>
  );
}
