import type { ReactNode } from "react";
import { useEffect, useRef } from "react";
import { checkSeed } from "../../engine/fairness/inputs.ts";
import { useWords } from "../../i18n/language.ts";
import { lockWords } from "../../i18n/messages/lock-game-words.ts";
import { Form } from "../../input/form.ts";
import { LockRow, lockStates } from "../../ui/bet/lock-row.tsx";
import { holdAcrossReload } from "../../ui/links/route-store.ts";
import { isReturning } from "../../ui/links/scroll-place.ts";
import { Page } from "../../ui/pages/page.tsx";
import { BetControls } from "./bet-controls.tsx";
import { FairnessCard } from "./fairness-card.tsx";
import { RoundStatus } from "./round-status.tsx";
import { useRound } from "./round-store.ts";
import { RulesCard } from "./rules-card.tsx";
import { WalletBar } from "./wallet-bar.tsx";

const MARGIN = 4;

/** Brings as much of the board into sight as it can while the title stays there. */
function showBoard(board: HTMLElement): void {
  const titleTop = document.querySelector("h1")?.getBoundingClientRect().top ?? 0;
  const hidden = board.getBoundingClientRect().bottom - innerHeight;
  scrollBy(0, Math.max(0, Math.min(hidden + MARGIN, titleTop - MARGIN)));
}

export function LocksPage(): ReactNode {
  const words = useWords(lockWords);
  const { bet, phase, revealed } = useRound();
  const form = new Form({ client: bet.clientSeed });
  form.read("client", checkSeed);
  const board = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (board.current && !isReturning()) showBoard(board.current);
  }, []);
  useEffect(() => holdAcrossReload({ clientSeed: bet.clientSeed }), [bet.clientSeed]);
  return (
    <Page title={words.title} lead={words.lead}>
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[3fr_2fr] lg:gap-6">
        <div ref={board} className="card stack gap-2.5 sm:gap-4">
          <WalletBar />
          <LockRow exit={bet.exit} states={lockStates(revealed, phase === "turning")} />
          <RoundStatus />
          <BetControls seedIsValid={form.complete} />
        </div>
        <FairnessCard seedError={form.refusal("client")} />
        <div className="min-w-0 lg:col-span-2">
          <RulesCard />
        </div>
      </div>
    </Page>
  );
}
