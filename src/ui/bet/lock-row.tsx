import type { ReactNode } from "react";
import { LOCKS, scoreExit } from "../../engine/games/own/locks.ts";
import { useFormat, useWords } from "../../i18n/language.ts";
import { lockWords } from "../../i18n/messages/lock-game-words.ts";

export type LockState = "waiting" | "turning" | "open" | "held";

/** All four locks, given whether each of those tried so far has opened. */
export function lockStates(tried: readonly boolean[], turning = false): LockState[] {
  return LOCKS.map((_, index) => {
    if (index < tried.length) return tried[index] ? "open" : "held";
    return turning && index === tried.length ? "turning" : "waiting";
  });
}

const BODY: Record<LockState, string> = {
  waiting: "fill-hue-grey",
  turning: "fill-hue-yellow",
  open: "fill-hue-green",
  held: "fill-hue-red",
};

function Padlock({ state }: { state: LockState }): ReactNode {
  const settled = state === "open" || state === "held";
  return (
    <svg
      viewBox="0 0 64 84"
      aria-hidden="true"
      className={`mx-auto w-full max-w-12 sm:max-w-24 ${state === "held" ? "motion-safe:animate-rattle" : ""}`}
    >
      <path
        d="M18 52V27a14 14 0 0 1 28 0v11"
        strokeWidth="7"
        className={`fill-none stroke-edge motion-safe:transition-transform ${state === "open" ? "-translate-y-[9px]" : ""}`}
      />
      <rect
        x="6"
        y="36"
        width="52"
        height="46"
        rx="10"
        className={`motion-safe:transition-colors ${BODY[state]}`}
      />
      <g className={`origin-[32px_59px] ${state === "turning" ? "motion-safe:animate-turn" : ""}`}>
        <circle cx="32" cy="59" r="15" className="fill-night" />
        {!settled && (
          <circle
            cx="32"
            cy="59"
            r="12"
            strokeWidth="3"
            strokeDasharray="1.5 4.783"
            className="fill-none stroke-hue-grey"
          />
        )}
        <path
          d={
            {
              waiting: "M32 59v-7",
              turning: "M32 59v-7",
              open: "m25 59 5 5 9-10",
              held: "m26 53 12 12m0-12L26 65",
            }[state]
          }
          strokeWidth="3.5"
          strokeLinecap="round"
          strokeLinejoin="round"
          className="fill-none stroke-paper"
        />
      </g>
    </svg>
  );
}

/** The four locks, for the game and for its board in the verifier. */
export function LockRow({ states, exit }: { states: readonly LockState[]; exit: number }): ReactNode {
  const words = useWords(lockWords).row;
  const format = useFormat();
  return (
    <ol className="grid grid-cols-2 gap-1 min-[20rem]:grid-cols-4 text-center sm:gap-3">
      {states.map((state, index) => (
        <li
          key={index}
          data-lock={state}
          className={`rounded-xl border-2 px-1 pt-1 pb-2 ${index + 1 === exit ? "border-accent bg-accent-soft" : "border-transparent"}`}
        >
          <p className="h-5 text-xs font-bold tracking-wide text-accent uppercase">
            {index + 1 === exit && words.exit}
          </p>
          <div className={index < exit ? "" : "opacity-40"}>
            <Padlock state={state} />
          </div>
          <p className="mt-1 font-semibold">
            <span className="sr-only">{words.lock(index + 1)}: </span>
            {format.number(scoreExit(index + 1).multiplier)}×
          </p>
          <p className="text-xs text-muted">{words.states[state]}</p>
        </li>
      ))}
    </ol>
  );
}
