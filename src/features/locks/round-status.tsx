import { type ReactNode, useEffect } from "react";
import { useFormat, useWords } from "../../i18n/language.ts";
import { lockWords } from "../../i18n/messages/lock-game-words.ts";
import { noticeReload, useRound } from "./round-store.ts";

/** Each step of the round in words, which is also what a screen reader hears. */
export function RoundStatus(): ReactNode {
  const words = useWords(lockWords);
  const format = useFormat();
  const { phase, revealed, settled, lostToReload } = useRound();
  useEffect(noticeReload, []);

  function describe(): [headline: string, detail: string, colour: string] {
    if (phase === "turning" || phase === "paused") {
      const step = revealed.at(-1) ? words.opens : words.holds;
      return [revealed.length === 0 ? words.trying : step(revealed.length), "", ""];
    }
    if (lostToReload === "controls") return [words.ready, words.reload.controls, ""];
    if (lostToReload) return [words.reload.round, words.reload.stake(lostToReload), "text-warn"];
    if (!settled || revealed.length === 0) return [words.ready, "", ""];
    const gross = settled.prizeHundredths / 100;
    const net = gross - settled.stake;
    const figures = words.settlement(format.number(gross), `${net > 0 ? "+" : ""}${format.number(net)}`);
    return gross > 0
      ? [words.won, figures, "text-good"]
      : [words.lost(settled.tried.length), figures, "text-bad"];
  }

  const [headline, detail, colour] = describe();
  return (
    <p
      role="status"
      data-testid="lock-status"
      className="flex min-h-16 flex-col justify-center rounded-xl bg-sunken px-2 py-1.5 text-center"
    >
      <strong className={`font-semibold ${colour}`}>{headline}</strong>{" "}
      <span className="text-sm">{detail}</span>
    </p>
  );
}
