/** The round in play. It lives outside the page, so it settles even if the player looks at another one. */

import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import { create } from "zustand";
import { DEFAULT_STAKE, locks } from "../../engine/games/own/locks.ts";
import { type LockBet, type LockRound, playRound } from "../../engine/locks/round.ts";
import { credit, takeStake } from "../../engine/locks/wallet.ts";
import { cameFromHistory, type Held, whatIsHeld } from "../../ui/links/history-entry.ts";
import { holdAcrossReload } from "../../ui/links/route-store.ts";
import { useWorkInHand } from "../../ui/pages/work-in-hand.ts";
import { betweenRounds, duringRound } from "./round-lock.ts";
import { changeWallet } from "./wallet-store.ts";

/** In milliseconds. Four locks take 3.4 seconds. */
const TURNING = 650;
const PAUSE = 200;

interface RoundState {
  /** The next round, or the one in play. */
  readonly bet: LockBet;
  /** "staking" is the moment in which the wallet is being saved. */
  readonly phase: "idle" | "staking" | "turning" | "paused";
  /** Whether each lock shown so far has opened. */
  readonly revealed: readonly boolean[];
  readonly settled: LockRound | undefined;
  /** What the reload that opened this page took, until the player goes on. */
  readonly lostToReload?: Held["locks"];
}

const DEFAULTS = { stake: DEFAULT_STAKE, exit: locks.options.exit.default };

const freshSeed = (bytes: number): string => bytesToHex(randomBytes(bytes));
const wait = (delay: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, delay));

export const useRound = create<RoundState>(() => ({
  bet: { ...DEFAULTS, serverSeed: freshSeed(32), clientSeed: whatIsHeld().clientSeed ?? freshSeed(5) },
  phase: "idle",
  revealed: [],
  settled: undefined,
}));

useRound.subscribe(({ phase }) => useWorkInHand.setState({ round: phase !== "idle" }));

function lossOnReload({ bet, phase }: RoundState): Held["locks"] {
  if (phase === "turning" || phase === "paused") return bet.stake;
  return bet.stake === DEFAULTS.stake && bet.exit === DEFAULTS.exit ? undefined : "controls";
}

useRound.subscribe((now, before) => {
  if (lossOnReload(now) !== lossOnReload(before)) holdAcrossReload({ locks: lossOnReload(now) });
});

/** A reload discards the round and the controls, by the game's rules. This lets the page say so, once. */
export function noticeReload(): void {
  const lostToReload = whatIsHeld().locks;
  if (lostToReload === lossOnReload(useRound.getState())) return;
  holdAcrossReload({ locks: undefined });
  const tell = async (): Promise<void> => useRound.setState({ lostToReload });
  // A copy of a tab holds the same, while its round goes on in the first.
  if (cameFromHistory()) betweenRounds(tell);
  else tell();
}

export function changeBet(changes: Partial<LockBet>): void {
  const { bet, phase } = useRound.getState();
  if (phase === "idle")
    useRound.setState({ bet: { ...bet, ...changes }, revealed: [], lostToReload: undefined });
}

export async function startRound(): Promise<void> {
  const { bet, phase } = useRound.getState();
  if (phase !== "idle") return;
  const round = playRound(bet);
  useRound.setState({ phase: "staking", lostToReload: undefined });
  await duringRound(() => play(bet, round));
}

async function play(bet: LockBet, round: LockRound): Promise<void> {
  if (!(await changeWallet((wallet) => takeStake(wallet, bet.stake))))
    return useRound.setState({ phase: "idle" });

  for (let lock = 0; lock < round.tried.length; lock++) {
    useRound.setState({ phase: "turning", revealed: round.tried.slice(0, lock), settled: undefined });
    await wait(TURNING);
    useRound.setState({ phase: "paused", revealed: round.tried.slice(0, lock + 1) });
    await wait(PAUSE);
  }

  if (round.prizeHundredths > 0) await changeWallet((wallet) => credit(wallet, round.prizeHundredths));
  useRound.setState({ phase: "idle", settled: round, bet: { ...bet, serverSeed: freshSeed(32) } });
}
