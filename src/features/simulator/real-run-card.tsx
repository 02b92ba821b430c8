import type { ReactNode } from "react";
import { checkCommitment } from "../../engine/fairness/commitment.ts";
import { findSeedSlips } from "../../engine/fairness/slips.ts";
import { at } from "../../engine/lists.ts";
import type { Chips } from "../../engine/model/choices.ts";
import { totalOfChips } from "../../engine/model/choices.ts";
import type { Plan, RealSeeds } from "../../engine/simulator/plan.ts";
import type { RealBet } from "../../engine/simulator/real-run.ts";
import { useFormat, useWords } from "../../i18n/language.ts";
import { simulationWords } from "../../i18n/messages/simulation-words.ts";
import { linkToBet } from "../../input/route.ts";
import { writeStake } from "../../input/write-choice.ts";
import { exactSum } from "../../reports/plan-figures.ts";
import { BetLinkRow } from "../../ui/bet/bet-link-row.tsx";
import { CommitmentVerdict } from "../../ui/bet/commitment-verdict.tsx";
import { LongList } from "../../ui/controls/long-list.tsx";
import { WholeSums } from "../../ui/controls/whole-sums.tsx";
import { useRoute } from "../../ui/links/route-store.ts";

interface RealRunProps {
  plan: Plan;
  seeds: RealSeeds;
  /** How it ended, in a sentence. */
  ending: string;
  bets: readonly RealBet[];
}

export function RealRunCard({ plan, seeds, ending, bets }: RealRunProps): ReactNode {
  const { realBets: words } = useWords(simulationWords);
  const format = useFormat();
  const { server = "", client = "", commitment = "" } = useRoute((route) => route.params);
  const slips = findSeedSlips({ server, client, commitment, nonce: "" });

  function rowAt(row: number): ReactNode {
    const { nonce, choices, stake, openingBet, net } = at(bets, row);
    const settings = {
      ...plan.options,
      ...inMoney(choices, openingBet),
      commitment: commitment || undefined,
    };
    return (
      <BetLinkRow
        list="real run"
        to={linkToBet(plan.game, { ...seeds, nonce }, settings)}
        what={words.stake(exactSum(plan, stake, format))}
        result={["−", "", "+"][Math.sign(net) + 1] + exactSum(plan, Math.abs(net), format)}
      />
    );
  }

  return (
    <section className="card stack">
      <p data-testid="real-run" className="font-medium">
        <WholeSums text={ending} />
      </p>
      <CommitmentVerdict check={checkCommitment(server, commitment)} slips={slips} />
      <p className="note">
        {at(bets, 0).nonce > seeds.from ? words.last(format.number(bets.length)) : words.all}
      </p>
      <LongList name={JSON.stringify(plan)} testId="real-bets" count={bets.length} rowAt={rowAt} />
    </section>
  );
}

/** The verifier takes chips as money, and a plan only as the shares of its stake. */
function inMoney(choices: { readonly chips?: Chips }, stake: number): object {
  const { chips } = choices;
  if (!chips) return { ...choices, stake: writeStake(stake) };
  const worth = stake / totalOfChips(chips);
  const inProportion = Object.entries(chips).map(([spot, share = 0]) => [spot, writeStake(share * worth)]);
  return { ...choices, chips: worth > 0 ? Object.fromEntries(inProportion) : chips };
}
