import type { ReactNode } from "react";
import { checkCommitment } from "../../engine/fairness/commitment.ts";
import { findSeedSlips } from "../../engine/fairness/slips.ts";
import { at } from "../../engine/lists.ts";
import type { Chips } from "../../engine/model/choices.ts";
import { totalOfChips } from "../../engine/model/choices.ts";
import { useFormat, useLanguage, useWords } from "../../i18n/language.ts";
import { simulationWords } from "../../i18n/messages/simulation-words.ts";
import { linkToBet } from "../../input/route.ts";
import { writeStake } from "../../input/write-choice.ts";
import { exactSum } from "../../reports/simulator/plan-figures.ts";
import { realRunInWords } from "../../reports/simulator/simulation-in-words.ts";
import { BetLinkRow } from "../../ui/bet/bet-link-row.tsx";
import { CommitmentVerdict } from "../../ui/bet/commitment-verdict.tsx";
import { LongList } from "../../ui/controls/long-list.tsx";
import { WholeSums } from "../../ui/controls/whole-sums.tsx";
import { useRoute } from "../../ui/links/route-store.ts";
import { ANSWER_ID, bringToTop } from "../../ui/pages/answer-area.tsx";
import type { DrawnCase } from "./run-simulation.ts";

const ID = "real-run";

/** Until that run has been played, this goes to the progress of the others. */
export const goToRealRun = (): void =>
  bringToTop(document.getElementById(ID) ?? document.getElementById(ANSWER_ID));

export function RealRunCard({ found }: { found: DrawnCase }): ReactNode {
  const { realBets: words } = useWords(simulationWords);
  const format = useFormat();
  const { server = "", client = "", commitment = "" } = useRoute((route) => route.params);
  const ending = realRunInWords(found, useLanguage());
  const { plan, realBets: bets } = found;
  const { seeds } = plan;
  if (!seeds || !ending || !bets) return null;
  const slips = findSeedSlips({ server, client, commitment, nonce: "" });

  const rowAt = (row: number): ReactNode => {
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
  };

  return (
    <section id={ID} tabIndex={-1} className="card stack scroll-mt-2 outline-none">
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
