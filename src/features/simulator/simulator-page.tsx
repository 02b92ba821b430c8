import type { ReactNode } from "react";
import { useState } from "react";
import { InputError } from "../../engine/errors.ts";
import { findSeedSlips, leavesNoSeed } from "../../engine/fairness/slips.ts";
import { findGame, GAME_IDS } from "../../engine/games/registry.ts";
import type { Plan } from "../../engine/simulator/plan.ts";
import { OWN_TABLE } from "../../engine/simulator/plan.ts";
import { wordsOfGame } from "../../i18n/games/all-game-words.ts";
import { formatsWith } from "../../i18n/games/game-format.ts";
import { GAME_NAMES } from "../../i18n/games/game-names.ts";
import { GameWordsContext, useGameFormat, useLanguage, useWords } from "../../i18n/language.ts";
import { ruleWords } from "../../i18n/messages/rule-words.ts";
import { simulatorWords } from "../../i18n/messages/simulator-words.ts";
import { Form } from "../../input/form.ts";
import { readPlan, readRealSeeds } from "../../input/read-plan.ts";
import type { Route } from "../../input/route.ts";
import { linkTo, pickParams } from "../../input/route.ts";
import { workedPlan, workedPlay } from "../../input/worked-plan.ts";
import { planInWords } from "../../reports/plan-in-words.ts";
import { GamePicker } from "../../ui/bet/game-picker.tsx";
import { useErrorWords } from "../../ui/controls/field.tsx";
import { Fold } from "../../ui/controls/fold.tsx";
import { Notice } from "../../ui/controls/notice.tsx";
import { FormPrompt } from "../../ui/links/form-prompt.tsx";
import { Link } from "../../ui/links/link.tsx";
import { usePresets, useRoute } from "../../ui/links/route-store.ts";
import { Answer } from "../../ui/pages/answer-area.tsx";
import { Page, type PageProps } from "../../ui/pages/page.tsx";
import { PlannedBetFields } from "./planned-bet-fields.tsx";
import { PrizeFields } from "./prize-fields.tsx";
import { RealSeedFields } from "./real-seed-fields.tsx";
import { RuleList } from "./rule-list.tsx";
import { SavedStrategies } from "./saved-strategies.tsx";
import { SimulationRun } from "./simulation-run.tsx";
import { MoneyFields, SystemField } from "./staking-fields.tsx";

/** What stays when the player changes game. */
const CARRIED = [
  "stake",
  "bets",
  "balance",
  "goal",
  "system",
  "rules",
  "keptRules",
  "server",
  "client",
  "commitment",
  "from",
  "lang",
];

/** On a phone the form is folded into this, so that the answer is on the first screen. */
function PlanLine({ plan, onOpen }: { plan: Plan; onOpen(): void }): ReactNode {
  const words = useWords(simulatorWords);
  const [play, staking, ...rules] = planInWords(plan, useLanguage(), useGameFormat());
  return (
    <button
      type="button"
      data-testid="plan-line"
      className="-my-1 flex min-h-11 items-center gap-3 text-left text-sm lg:hidden"
      onClick={onOpen}
    >
      <span className="min-w-0 flex-1">
        <strong className="block font-semibold wrap-anywhere">{staking}</strong>{" "}
        <span className="line-clamp-2 text-muted">{play}</span>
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

export function SimulatorPage({ game: named }: PageProps): ReactNode {
  const words = useWords(simulatorWords);
  const { title: rulesTitle } = useWords(ruleWords);
  const id = named ?? "dice";
  const game = findGame(id);
  const isKnown = game !== undefined || id === OWN_TABLE;
  const gameWords = game && wordsOfGame(game.id);
  const { fields } = useWords(formatsWith(gameWords));
  const wordError = useErrorWords();
  const link = useRoute((route) => route.params);
  const [isOpen, setIsOpen] = useState(false);

  const worked = workedPlan(game, link);
  usePresets(worked);
  const params = { ...link, ...worked };
  const [form, seedForm] = [new Form(params), new Form(params)];
  const { server = "", client = "", commitment = "" } = params;
  const takesSeeds = game !== undefined && !game.round && !params.rtp?.trim();
  const slips = findSeedSlips({ server, client, commitment, nonce: "" });
  const seeds = takesSeeds ? readRealSeeds(seedForm) : undefined;
  const { play, plan } = isKnown ? readPlan(form, game, leavesNoSeed(slips) ? undefined : seeds) : {};
  const whyNot = form.error("game");
  // It stays open once it has had to show an error or a hint.
  if (!isOpen && (!plan || (takesSeeds && slips.length > 0))) setIsOpen(true);
  const folded = isOpen ? "" : "max-lg:hidden";

  function linkFor(next: string): Route {
    if (next === id) return linkTo("simulador", next, params);
    const carried = pickParams(
      params,
      CARRIED.filter((name) => name !== params.sample),
    );
    return linkTo("simulador", next, { ...workedPlay(findGame(next)), ...carried });
  }

  const gameTitle = game && named ? words.gameTitle(GAME_NAMES[game.id].name) : words.title;
  return (
    <GameWordsContext value={gameWords}>
      <Page title={id === OWN_TABLE ? words.tableTitle : gameTitle} lead={words.lead}>
        <div className="workbench">
          <div className={`card stack pb-0! ${isOpen ? "" : "max-lg:gap-3 max-lg:pb-2!"}`}>
            {plan && !isOpen && <PlanLine plan={plan} onOpen={() => setIsOpen(true)} />}
            <div className={`stack ${folded}`}>
              <GamePicker
                games={GAME_IDS}
                current={id}
                other={{ id: OWN_TABLE, name: words.ownTable }}
                error={isKnown ? undefined : new InputError("game", "unknown-game", id)}
                linkFor={linkFor}
              />
              {whyNot && (
                <Notice tone="info" role="alert" title={words.cannotSimulate}>
                  {wordError(whyNot)}
                </Notice>
              )}
              {game && <PlannedBetFields {...{ form, game, play }} />}
              {id === OWN_TABLE && <PrizeFields form={form} />}
              <MoneyFields form={form} />
            </div>
            <SystemField form={form} />
            <div className={`-mt-3 ${folded}`}>
              <Fold title={rulesTitle} unfold={Boolean(params.rules)}>
                <RuleList form={form} game={id} />
              </Fold>
              <SavedStrategies onTaken={() => setIsOpen(true)} />
              {takesSeeds && <RealSeedFields form={seedForm} slips={slips} />}
            </div>
          </div>
          <Answer occasion={undefined} ready={plan !== undefined}>
            {!whyNot && <FormPrompt form={form} names={{ ...fields, ...words.fields }} />}
            {plan && <SimulationRun key={JSON.stringify(plan)} plan={plan} />}
          </Answer>
        </div>
        <Link className="link mt-3 block w-fit py-3 print:hidden" to={linkTo("estimador-rtp")}>
          {words.toEstimator}
        </Link>
      </Page>
    </GameWordsContext>
  );
}
