import { memo, type ReactNode } from "react";
import type { ReplayJob } from "../../engine/replay/job.ts";
import { verify } from "../../engine/verify.ts";
import { outcomeInFull } from "../../i18n/games/all-game-words.ts";
import { useLanguage } from "../../i18n/language.ts";
import { linkToBet } from "../../input/route.ts";
import { paidInWords } from "../../reports/replay-in-words.ts";
import { Icon } from "../../ui/controls/icon.tsx";
import { ReturningLink } from "../../ui/links/returning-link.tsx";
import { useRoute } from "../../ui/links/route-store.ts";

export const ROW_HEIGHT = 52;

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
    <ReturningLink
      place={`${list} ${job.serverSeed} ${nonce}`}
      to={linkToBet(job.game, seeds, { ...job.options, ...job.choices, commitment })}
      style={{ height: ROW_HEIGHT }}
      className="flex items-center gap-3 border-t border-line px-1 text-sm -outline-offset-2 hover:bg-sunken"
    >
      <span className="min-w-14 shrink-0 font-mono font-semibold text-accent">{nonce}</span>{" "}
      <span className="line-clamp-2 flex-1">{outcomeInFull(job.game, outcome, language)}</span>{" "}
      <span className="max-w-24 text-right font-semibold empty:hidden">
        {paidInWords(job, outcome, language)}
      </span>
      <Icon name="right" className="text-muted" />
    </ReturningLink>
  );
});
