import type { ReactNode } from "react";
import { useState } from "react";
import { findSeedSlips, leavesNoSeed } from "../../engine/fairness/slips.ts";
import { findGame } from "../../engine/games/registry.ts";
import { isPlanGame, OWN_TABLE } from "../../engine/simulator/plan.ts";
import { SLOT } from "../../engine/slots/slot-figures.ts";
import { GAME_NAMES } from "../../i18n/games/game-names.ts";
import { useWords } from "../../i18n/language.ts";
import { ruleWords } from "../../i18n/messages/rule-words.ts";
import { simulatorWords } from "../../i18n/messages/simulator-words.ts";
import { Form } from "../../input/form.ts";
import { readPlan, readRealSeeds, readStaking } from "../../input/read-plan.ts";
import type { Route } from "../../input/route.ts";
import { linkTo, pickParams } from "../../input/route.ts";
import { workedPlan, workedPlay } from "../../input/worked-plan.ts";
import { tellPlan } from "../../reports/simulator/simulation-in-words.ts";
import { Fold } from "../../ui/controls/fold.tsx";
import { OnwardLink } from "../../ui/links/onward-link.tsx";
import { usePresets, useRoute } from "../../ui/links/route-store.ts";
import { Page, type PageProps } from "../../ui/pages/page.tsx";
import { PlanWorkbench } from "./plan-workbench.tsx";
import { PlannedBetFields } from "./planned-bet-fields.tsx";
import { RealSeedFields } from "./real-seed-fields.tsx";
import { RuleList } from "./rule-list.tsx";
import { SavedStrategies } from "./saved-strategies.tsx";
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

export function SimulatorPage({ game: named }: PageProps): ReactNode {
  const words = useWords(simulatorWords);
  const { title: rulesTitle } = useWords(ruleWords);
  const id = named ?? "dice";
  const game = findGame(id);
  const link = useRoute((route) => route.params);
  const [hasStrategies, setHasStrategies] = useState(false);

  const worked = workedPlan(id, link);
  usePresets(worked);
  const params = { ...link, ...worked };
  const [form, seedForm] = [new Form(params), new Form(params)];
  const { server = "", client = "", commitment = "" } = params;
  const takesSeeds = game !== undefined && !game.round;
  const slips = takesSeeds ? findSeedSlips({ server, client, commitment, nonce: "" }) : [];
  const seeds = takesSeeds ? readRealSeeds(seedForm) : undefined;
  const readRest = (): object => ({ ...readStaking(form), ...(!leavesNoSeed(slips) && seeds) });
  const { play, plans } = isPlanGame(id) ? readPlan(form, id, readRest) : {};

  function linkFor(next: string): Route {
    if (next === id) return linkTo("simulador", next, params);
    const carried = pickParams(
      params,
      CARRIED.filter((name) => name !== params.sample),
    );
    return linkTo("simulador", next, { ...workedPlay(next), ...carried });
  }

  const otherTitle = id === SLOT ? words.slotTitle : id === OWN_TABLE ? words.tableTitle : words.title;
  return (
    <Page title={game && named ? words.gameTitle(GAME_NAMES[game.id].name) : otherTitle} lead={words.lead}>
      <PlanWorkbench
        {...{ form, plans }}
        game={id}
        names={words.fields}
        tell={tellPlan}
        hasHints={slips.length > 0 || hasStrategies}
        unfolded={<SystemField form={form} />}
        folds={
          <div className="-mt-3">
            <Fold title={rulesTitle} unfold={Boolean(params.rules)}>
              <RuleList form={form} game={id} />
            </Fold>
            <SavedStrategies onRead={() => setHasStrategies(true)} />
            {takesSeeds && <RealSeedFields form={seedForm} slips={slips} />}
          </div>
        }
      >
        <PlannedBetFields {...{ form, play, id, linkFor }} />
        <MoneyFields form={form} />
      </PlanWorkbench>
      <OnwardLink to={linkTo("volatilidad")}>{words.toSlots}</OnwardLink>
    </Page>
  );
}
