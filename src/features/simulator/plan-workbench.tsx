import type { ReactNode } from "react";
import { useState } from "react";
import { findGame } from "../../engine/games/registry.ts";
import type { Plan } from "../../engine/simulator/plan.ts";
import { wordsOfGame } from "../../i18n/games/all-game-words.ts";
import { GameWordsContext, useGameFormat, useLanguage, useWords } from "../../i18n/language.ts";
import { simulatorWords } from "../../i18n/messages/simulator-words.ts";
import { slotWords } from "../../i18n/messages/slot-words.ts";
import type { Form } from "../../input/form.ts";
import type { Route } from "../../input/route.ts";
import type { Teller } from "../../reports/simulator/answer.ts";
import { planInWords } from "../../reports/simulator/plan-in-words.ts";
import { FormPrompt } from "../../ui/links/form-prompt.tsx";
import { Link } from "../../ui/links/link.tsx";
import { Answer } from "../../ui/pages/answer-area.tsx";
import { ReturnChart } from "./return-chart.tsx";
import { SimulationRun } from "./simulation-run.tsx";

/** On a phone the form is folded into this, so that the answer is on the first screen. */
function PlanLine({ plans, onOpen }: { plans: readonly Plan[]; onOpen(): void }): ReactNode {
  const words = useWords(simulatorWords);
  const [play, staking, ...rules] = planInWords(plans, useLanguage(), useGameFormat());
  return (
    <button
      type="button"
      data-testid="plan-line"
      className="-my-1 flex min-h-11 items-center gap-3 text-left text-sm lg:hidden"
      onClick={onOpen}
    >
      <span className="min-w-0 flex-1">
        <strong className="block font-semibold wrap-anywhere">{staking}</strong>{" "}
        <span className="line-clamp-3 text-muted">{play}</span>
        {rules.map((rule, place) => (
          <span key={place} className="block text-xs text-muted">
            {" "}
            {rule}
          </span>
        ))}
      </span>
      <span className="link">{words.change}</span>
    </button>
  );
}

interface WorkbenchProps {
  form: Form;
  /** The names of the page's own fields. */
  names: Readonly<Record<string, string>>;
  plans: readonly Plan[] | undefined;
  tell: Teller;
  /** Whether the form has something to show, even if the plan is whole. */
  hasHints?: boolean;
  /** Offered above a form that is still empty. */
  example?: { readonly text: string; readonly to: Route } | false;
  /** What stays in sight while the fields are folded. */
  unfolded?: ReactNode;
  /** The fields, and the folds that follow them. */
  children: ReactNode;
  folds?: ReactNode;
}

function Workbench({
  form,
  names,
  plans,
  tell,
  hasHints,
  example,
  unfolded,
  children,
  folds,
}: WorkbenchProps): ReactNode {
  const { fields } = useGameFormat();
  const { fields: slotFields } = useWords(slotWords);
  // Once the form has been used it stays open, so that it never folds under a finger.
  const [isInUse, setIsInUse] = useState(false);
  const isFolded = plans !== undefined && !isInUse && !hasHints;
  const open = (): void => setIsInUse(true);
  const part = (className: string): object => ({
    className: `${className} ${isFolded ? "max-lg:hidden" : ""}`,
    onChangeCapture: open,
    onClickCapture: open,
  });
  return (
    <div className="workbench">
      <div
        className={`card stack ${folds ? "lg:pb-0!" : ""} ${isFolded ? "max-lg:gap-3" : folds ? "pb-0!" : ""}`}
      >
        {isFolded && <PlanLine plans={plans} onOpen={open} />}
        {example && (
          <Link className="link -my-2 w-fit py-3 text-sm" to={example.to}>
            {example.text}
          </Link>
        )}
        <div {...part("stack")}>{children}</div>
        {unfolded}
        {folds && <div {...part("")}>{folds}</div>}
      </div>
      <Answer occasion={undefined} ready={plans !== undefined}>
        {!form.error("game") && <FormPrompt form={form} names={{ ...fields, ...slotFields, ...names }} />}
        {plans && (
          <SimulationRun key={JSON.stringify(plans)} {...{ plans, tell }}>
            {plans[0]?.slot && !plans[0].bonus && <ReturnChart plans={plans} />}
          </SimulationRun>
        )}
      </Answer>
    </div>
  );
}

/** A plan's form beside its answer, for the simulator, the analyser and the bonus. */
export function PlanWorkbench({ game: id, ...workbench }: WorkbenchProps & { game: string }): ReactNode {
  const game = findGame(id);
  return (
    <GameWordsContext value={game && wordsOfGame(game.id)}>
      <Workbench {...workbench} />
    </GameWordsContext>
  );
}
