import type { ReactNode } from "react";
import type { Action, CountTest, MoneyKind, Rule } from "../../engine/simulator/rules.ts";
import {
  BET_KINDS,
  COUNT_TESTS,
  MONEY_KINDS,
  MONEY_TESTS,
  takesFigure,
} from "../../engine/simulator/rules.ts";
import { useFormat, useWords } from "../../i18n/language.ts";
import { ruleWords } from "../../i18n/messages/rule-words.ts";
import { writeStake } from "../../input/write-choice.ts";
import { BothReadings, FigureInput } from "../../ui/controls/figure-field.tsx";

/** Its figures are numbers, or text as it is being typed. */
export type TypedRule = Rule<unknown>;

interface WordProps<T> {
  label: string;
  value: T;
  values: readonly T[];
  nameOf(value: T): string;
  onChoose(value: T): void;
}

function Word<T extends string>({ label, value, values, nameOf, onChoose }: WordProps<T>): ReactNode {
  return (
    <select
      aria-label={label}
      className="input field-sizing-content w-auto max-w-full pl-2"
      value={value}
      onChange={(event) => onChoose(event.target.value as T)}
    >
      {[...new Set([...values, value])].map((each) => (
        <option key={each} value={each}>
          {nameOf(each)}
        </option>
      ))}
    </select>
  );
}

function RuleFigure({
  label,
  value,
  onText,
}: {
  label: string;
  value: unknown;
  onText(text: string): void;
}): ReactNode {
  const format = useFormat();
  const typed = typeof value === "string" ? value : "";
  const text = typeof value === "number" ? format.formula(writeStake(value)) : typed;
  return (
    <>
      <FigureInput
        // A win chance of 49.500 must not be taken for thousands.
        kind="multiplier"
        aria-label={label}
        className="input field-sizing-content w-16 max-w-full px-2 text-center supports-[field-sizing:content]:w-auto supports-[field-sizing:content]:min-w-11"
        value={text}
        onText={onText}
      />
      <BothReadings value={text} onText={onText} />
    </>
  );
}

const isMoneyKind = (opening: string): opening is MoneyKind => MONEY_KINDS.some((kind) => kind === opening);

/** The first words decide what kind of rule it is. Whatever else still fits is kept. */
function openedWith(opening: CountTest | MoneyKind, rule: TypedRule): TypedRule {
  const { value } = rule.on;
  if (isMoneyKind(opening)) {
    const type = rule.type === "profit" ? rule.on.type : "greaterThanOrEqualTo";
    return { type: "profit", on: { type, profitType: opening, value }, do: rule.do };
  }
  return {
    type: "bets",
    on: { type: opening, betType: rule.type === "bets" ? rule.on.betType : "lose", value },
    do: rule.do,
  };
}

interface RuleSentenceProps {
  rule: TypedRule;
  actions: readonly Action[];
  onChange(rule: TypedRule): void;
}

/** "After every 2 losses, raise the stake 50 %", with each part a control. */
export function RuleSentence({ rule, actions, onChange }: RuleSentenceProps): ReactNode {
  const words = useWords(ruleWords);
  const { parts } = words;
  const changeCondition = (changes: object): void =>
    onChange({ ...rule, on: { ...rule.on, ...changes } } as TypedRule);
  const count = (
    <RuleFigure label={parts.count} value={rule.on.value} onText={(value) => changeCondition({ value })} />
  );
  return (
    <>
      <div className="flex flex-wrap items-center gap-1.5">
        <Word
          label={parts.when}
          value={rule.type === "bets" ? rule.on.type : rule.on.profitType}
          values={[...COUNT_TESTS, ...MONEY_KINDS]}
          nameOf={(opening) => words.openings[opening]}
          onChoose={(opening) => onChange(openedWith(opening, rule))}
        />
        {rule.type === "profit" && (
          <Word
            label={parts.test}
            value={rule.on.type}
            values={MONEY_TESTS}
            nameOf={(test) => words.tests[test]}
            onChoose={(type) => changeCondition({ type })}
          />
        )}
        {count}
        {rule.type === "bets" && (
          <Word
            label={parts.kind}
            value={rule.on.betType}
            values={BET_KINDS}
            nameOf={(kind) => words.bets[kind][String(rule.on.value) === "1" ? 0 : 1]}
            onChoose={(betType) => changeCondition({ betType })}
          />
        )}
      </div>
      <div className="flex flex-wrap items-center gap-1.5">
        <Word
          label={parts.action}
          value={rule.do.type}
          values={actions}
          nameOf={(action) => words.actions[action][0]}
          onChoose={(type) => onChange({ ...rule, do: { type, value: rule.do.value || 1 } })}
        />
        {takesFigure(rule.do.type) && (
          <RuleFigure
            label={parts.amount}
            value={rule.do.value}
            onText={(value) => onChange({ ...rule, do: { ...rule.do, value } })}
          />
        )}
        {words.actions[rule.do.type][1]}
      </div>
    </>
  );
}
