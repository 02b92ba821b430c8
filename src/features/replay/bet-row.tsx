import { memo, type ReactNode } from "react";
import type { ReplayJob } from "../../engine/replay/job.ts";
import { verify } from "../../engine/verify.ts";
import { outcomeInFull } from "../../i18n/games/all-game-words.ts";
import { useLanguage } from "../../i18n/language.ts";
import { linkToBet } from "../../input/route.ts";
import { paidInWords } from "../../reports/replay-in-words.ts";
import { BetLinkRow } from "../../ui/bet/bet-link-row.tsx";
import { useRoute } from "../../ui/links/route-store.ts";

/** A replay keeps only nonces. The few rows on screen are worked out again, by `verify` itself. */
export const BetRow = memo(function BetRow({
  list,
  job,
  nonce,
}: {
  list: string;
  job: ReplayJob;
  nonce: number;
}): ReactNode {
  const language = useLanguage();
  const commitment = useRoute((route) => route.params.commitment);
  const seeds = { serverSeed: job.serverSeed, clientSeed: job.clientSeed, nonce };
  const outcome = verify(job.game, { ...seeds, ...job.options });
  return (
    <BetLinkRow
      list={list}
      to={linkToBet(job.game, seeds, { ...job.options, ...job.choices, commitment })}
      what={outcomeInFull(job.game, outcome, language)}
      result={paidInWords(job, outcome, language)}
    />
  );
});
