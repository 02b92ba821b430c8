import { Fragment, type ReactNode } from "react";
import { blockMessage, type Round, type Seeds } from "../../engine/fairness/blocks.ts";
import { WORD_VALUES, WORDS_PER_BLOCK } from "../../engine/fairness/stream.ts";
import { type Reading, type Step, type Trace, wordToHex } from "../../engine/fairness/trace.ts";
import { useGameFormat, useWords } from "../../i18n/language.ts";
import { verifierWords } from "../../i18n/messages/verifier-words.ts";
import { HashList, useFirstOf } from "../../ui/controls/list-views.tsx";

function StepLine({ step, float }: { step: Step; float: number }): ReactNode {
  const words = useWords(verifierWords).steps;
  const { formula, term } = useGameFormat();
  switch (step.kind) {
    case "pick":
      return formula(`⌊${float} × ${step.size}⌋ = ${step.position}`);
    case "item":
      return `${words.position(step.position)} → ${formula(term(step.item))}`;
    case "take":
      return `${words.positionLeft(step.position)} → ${term(step.item)}`;
    case "means":
      return `→ ${term(step.item)}`;
    case "row":
      return formula(`${step.above} < ${float} ≤ ${step.upTo} → ${step.multiplier}×`);
    case "formula":
      return formula(step.text);
  }
}

function ReadingItem({
  reading,
  slot,
  asFloat,
}: {
  reading: Reading;
  slot: number;
  asFloat: boolean;
}): ReactNode {
  const words = useWords(verifierWords).steps;
  const { formula } = useGameFormat();
  const { word, opens, steps } = reading;
  const float = word / WORD_VALUES;
  return (
    <li className="border-l-2 border-line pl-3">
      {opens && (
        <p className="text-sm font-semibold">
          {words.parts[opens.name]} {opens.number}
        </p>
      )}
      <p className="text-xs text-muted">{words.bytes(4 * slot + 1, 4 * slot + 4)}</p>
      <div className="font-mono text-xs leading-5 wrap-anywhere sm:text-sm">
        <p>
          {wordToHex(word).replace(/..\B/g, "$& ")} → {word}
        </p>
        {asFloat && <p>{formula(`${word} ÷ ${WORD_VALUES} = ${float}`)}</p>}
        {steps.map((step, index) => (
          <p key={index} className="last:font-bold">
            <StepLine step={step} float={float} />
          </p>
        ))}
      </div>
    </li>
  );
}

/** The engine's trace, laid out block by block so that it can be redone by hand. */
export function Derivation({
  input,
  trace,
  rule,
}: {
  input: Seeds | Round;
  trace: Trace;
  rule: string;
}): ReactNode {
  const words = useWords(verifierWords).steps;
  const { formula } = useGameFormat();
  const [blocks, more] = useFirstOf(trace.blocks, 3);
  const seeded = "serverSeed" in input;
  return (
    <>
      <p className="text-sm">{seeded ? words.seeds : words.round}</p>
      <p className="text-sm">{rule}</p>
      <p className="note">{words.notation}</p>
      {blocks.map((digest, block) => (
        <Fragment key={block}>
          <div className="rounded-xl bg-sunken p-3">
            <HashList
              facts={[
                [words.key, seeded ? input.serverSeed : input.hash],
                [words.message, seeded ? blockMessage(input, block) : input.salt],
                ["HMAC-SHA256", digest],
              ]}
            />
          </div>
          <ol className="space-y-3">
            {trace.readings
              .slice(block * WORDS_PER_BLOCK, (block + 1) * WORDS_PER_BLOCK)
              .map((reading, slot) => (
                <ReadingItem key={slot} reading={reading} slot={slot} asFloat={seeded} />
              ))}
          </ol>
        </Fragment>
      ))}
      {more}
      {trace.conclusions.length > 0 && (
        <HashList facts={[[words.conclusion, formula(trace.conclusions.join("\n"))]]} />
      )}
    </>
  );
}
