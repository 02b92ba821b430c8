import { type ReactNode, useEffect, useRef } from "react";
import { findClientSlips } from "../../engine/fairness/slips.ts";
import { locks, prizeInHundredths, STAKES, scoreExit } from "../../engine/games/own/locks.ts";
import { restore, takeStake } from "../../engine/locks/wallet.ts";
import { useFormat, useWords } from "../../i18n/language.ts";
import { lockWords } from "../../i18n/messages/lock-game-words.ts";
import { useIsLive } from "../../i18n/use-is-live.ts";
import { Segmented } from "../../ui/controls/segmented.tsx";
import { changeBet, startRound, useRound } from "./round-store.ts";
import { useWallet } from "./wallet-store.ts";

export function BetControls({ seedIsValid }: { seedIsValid: boolean }): ReactNode {
  const words = useWords(lockWords);
  const format = useFormat();
  const { bet, phase, settled } = useRound();
  const affordable = useWallet((state) => takeStake(state.wallet, bet.stake) !== undefined);
  const start = useRef<HTMLButtonElement>(null);
  const isLive = useIsLive();
  const busy = phase !== "idle";
  const broke = useWallet((state) => restore(state.wallet) !== undefined);
  const obstacle =
    !busy &&
    ((broke && format.prose(words.broke)) ||
      (!affordable && words.cannotAfford) ||
      (!seedIsValid && words.needsSeed));
  const prize = prizeInHundredths(bet.stake, bet.exit) / 100;

  // Disabling the button dropped the focus; a keyboard gets it back when the round ends.
  useEffect(() => {
    if (settled && document.activeElement === document.body) start.current?.focus({ preventScroll: true });
  }, [settled]);

  return (
    <>
      <div className="grid gap-2 sm:grid-cols-2 sm:gap-3">
        <Segmented
          legend={words.stake}
          values={STAKES}
          value={bet.stake}
          disabled={busy}
          onChoose={(stake) => changeBet({ stake })}
        />
        <Segmented
          legend={words.exit}
          values={locks.options.exit.values}
          value={bet.exit}
          disabled={busy}
          onChoose={(exit) => changeBet({ exit })}
        />
      </div>
      <button
        ref={start}
        type="button"
        data-testid="lock-start"
        aria-describedby="lock-offer"
        className="button button-primary min-h-13 touch-manipulation text-base"
        disabled={!isLive || busy || obstacle !== false}
        onKeyDown={(event) => {
          // A key held down must not start one round after another.
          if (event.repeat && event.key !== "Tab") event.preventDefault();
        }}
        onClick={startRound}
      >
        {words.start(bet.stake)}
      </button>
      <p
        id="lock-offer"
        className={`-mt-2 text-center text-sm ${obstacle ? "font-medium text-bad" : "text-muted"}`}
      >
        {obstacle ||
          words.offer(
            format.percent(scoreExit(bet.exit).chance, 0),
            format.number(prize),
            format.number(prize - bet.stake),
          )}
        {findClientSlips(bet.clientSeed).length > 0 && (
          <strong className="block text-warn">{words.oddSeed}</strong>
        )}
      </p>
    </>
  );
}
