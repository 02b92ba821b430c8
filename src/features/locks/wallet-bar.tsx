import { type ReactNode, useLayoutEffect } from "react";
import { restore } from "../../engine/locks/wallet.ts";
import { useFormat, useWords } from "../../i18n/language.ts";
import { lockWords } from "../../i18n/messages/locks.ts";
import { Notice } from "../../ui/controls/notice.tsx";
import { useRound } from "./round-store.ts";
import { changeWallet, useWallet, watchWallet } from "./wallet-store.ts";

export function WalletBar(): ReactNode {
  const words = useWords(lockWords);
  const format = useFormat();
  const { wallet, fault } = useWallet();
  const phase = useRound((state) => state.phase);
  // Before the first paint, so that a new wallet never flashes in place of the stored one.
  useLayoutEffect(watchWallet, []);

  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-2">
        <p
          data-testid="wallet"
          data-coins={wallet.coins}
          data-hundredths={wallet.hundredths}
          data-round={phase === "turning" || phase === "paused" ? "active" : "idle"}
        >
          <strong className="text-2xl font-bold">{format.number(wallet.coins)}</strong>{" "}
          {words.coins(wallet.coins)}{" "}
          <span className="block text-xs text-muted">{words.hundredths(wallet.hundredths)}</span>
        </p>
        <button
          type="button"
          data-testid="lock-restore"
          className="button flex-col gap-0"
          disabled={phase !== "idle" || !restore(wallet)}
          onClick={() => changeWallet(restore)}
        >
          {words.restore} <span className="text-xs font-normal">{words.restoreWhen}</span>
        </button>
      </div>
      {fault && (
        <Notice tone="warn" role="status" data-testid="wallet-notice" data-fault={fault}>
          {words.faults[fault]}
        </Notice>
      )}
    </>
  );
}
