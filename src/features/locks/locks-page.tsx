import type { ReactNode } from "react";
import { useEffect, useRef } from "react";
import { checkSeed } from "../../engine/fairness/inputs.ts";
import { useWords } from "../../i18n/language.ts";
import { lockWords } from "../../i18n/messages/lock-game-words.ts";
import { Form } from "../../input/form.ts";
import { LockRow, lockStates } from "../../ui/bet/lock-row.tsx";
import { Page } from "../../ui/pages/page.tsx";
import { BetControls } from "./bet-controls.tsx";
import { FairnessCard } from "./fairness-card.tsx";
import { RoundStatus } from "./round-status.tsx";
import { useRound } from "./round-store.ts";
import { RulesCard } from "./rules-card.tsx";
import { WalletBar } from "./wallet-bar.tsx";

export function LocksPage(): ReactNode {
  const words = useWords(lockWords);
  const { bet, phase, revealed } = useRound();
  const form = new Form({ client: bet.clientSeed });
  form.read("client", checkSeed);
  const board = useRef<HTMLDivElement>(null);
  useEffect(() => {
    board.current?.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <Page title={words.title} lead={words.lead}>
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[3fr_2fr] lg:gap-6">
        {/* No bar sticks to the foot here, and the room that the site keeps for one would scroll the title away. */}
        <div ref={board} className="card stack scroll-my-1 gap-2.5 sm:gap-4 lg:-scroll-mb-19">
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
