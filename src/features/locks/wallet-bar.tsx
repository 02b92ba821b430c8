import { type ReactNode, useLayoutEffect, useState } from "react";
import { restore } from "../../engine/locks/wallet.ts";
import { useFormat, useWords } from "../../i18n/language.ts";
import { lockWords } from "../../i18n/messages/lock-game-words.ts";
import { useIsLive } from "../../i18n/use-is-live.ts";
import { Notice } from "../../ui/controls/notice.tsx";
import { betweenRounds, untilRoundsEnd } from "./round-lock.ts";
import { useRound } from "./round-store.ts";
import { changeWallet, useWallet, watchWallet } from "./wallet-store.ts";

export function WalletBar(): ReactNode {
  const words = useWords(lockWords);
  const format = useFormat();
  const { wallet, fault } = useWallet();
  const phase = useRound((state) => state.phase);
  const canRestore = phase === "idle" && restore(wallet) !== undefined;
  const [isOtherTabPlaying, setIsOtherTabPlaying] = useState(false);
  // Before the first paint, so that a new wallet never flashes in place of the stored one.
  useLayoutEffect(watchWallet, []);
  const isLive = useIsLive();
  const facts = {
    "data-testid": "wallet",
    "data-coins": wallet.coins,
    "data-hundredths": wallet.hundredths,
    "data-round": phase === "turning" || phase === "paused" ? "active" : "idle",
  };

  async function restoreWallet(): Promise<void> {
    if (await betweenRounds(() => changeWallet(restore))) return;
    setIsOtherTabPlaying(true);
    await untilRoundsEnd();
    setIsOtherTabPlaying(false);
  }

  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-2">
        <p {...(isLive ? facts : { className: "invisible" })}>
          <strong className="text-2xl font-bold">{format.number(wallet.coins)}</strong>{" "}
          {words.coins(wallet.coins)}{" "}
          {wallet.hundredths > 0 && (
            <span className="block text-xs text-muted">{words.hundredths(wallet.hundredths)}</span>
          )}
        </p>
        <button
          type="button"
          data-testid="lock-restore"
          className={`button flex-col gap-0 ${canRestore ? "button-primary" : ""}`}
          disabled={!canRestore}
          onClick={restoreWallet}
        >
          {format.prose(words.restore)} <span className="text-xs font-normal">{words.restoreWhen}</span>
        </button>
      </div>
      {isOtherTabPlaying && (
        <Notice tone="warn" role="alert">
          {words.otherRound}
        </Notice>
      )}
      {fault && (
        <Notice tone="warn" role="status" data-testid="wallet-notice" data-fault={fault}>
          {words.faults[fault]}
        </Notice>
      )}
    </>
  );
}
