/**
 * The wallet, with localStorage as the truth: every change starts from what is stored now. zustand's
 * `persist` is not used because it writes its own copy over another tab's, or over a damaged value.
 */
import { create } from "zustand";
import { NEW_WALLET, type Wallet } from "../../engine/locks/wallet.ts";
import { decodeWallet, encodeWallet } from "./wallet-format.ts";

const KEY = "cotejo.wallet";
const BACKUP_KEY = `${KEY}.backup`;
/** A write reaches other tabs a moment later, so the lock outlasts it by this many milliseconds. */
const PROPAGATION = 60;

interface WalletState {
  readonly wallet: Wallet;
  /** After "unsaved" or "newer", play goes on in memory and storage is left alone. */
  readonly fault?: "damaged" | "unsaved" | "newer";
}

export const useWallet = create<WalletState>(() => ({ wallet: NEW_WALLET }));

function withStorage(use: () => void): void {
  const { fault } = useWallet.getState();
  if (fault === "unsaved" || fault === "newer") return;
  try {
    use();
  } catch {
    useWallet.setState({ fault: "unsaved" });
  }
}

/** An earlier backup moves to the first free numbered key. */
function backUp(text: string): void {
  const earlier = localStorage.getItem(BACKUP_KEY);
  if (earlier !== null && earlier !== text) {
    let number = 1;
    while (localStorage.getItem(`${BACKUP_KEY}.${number}`) !== null) number++;
    localStorage.setItem(`${BACKUP_KEY}.${number}`, earlier);
  }
  localStorage.setItem(BACKUP_KEY, text);
}

function save(wallet: Wallet): void {
  useWallet.setState({ wallet });
  withStorage(() => localStorage.setItem(KEY, encodeWallet(wallet)));
}

function load(): void {
  withStorage(() => {
    const text = localStorage.getItem(KEY);
    if (text === null) return save(NEW_WALLET);
    const stored = decodeWallet(text);
    if (stored === "newer") return useWallet.setState({ fault: stored });
    if (stored !== "damaged") return useWallet.setState({ wallet: stored });
    backUp(text);
    useWallet.setState({ fault: stored });
    save(NEW_WALLET);
  });
}

/** Loads the wallet and follows other tabs, until the function returned is called. */
export function watchWallet(): () => void {
  load();
  addEventListener("storage", load);
  return () => removeEventListener("storage", load);
}

/** Applies `change` to the stored wallet, one tab at a time. Resolves, once saved, to whether it was allowed. */
export function changeWallet(change: (wallet: Wallet) => Wallet | undefined): Promise<boolean> {
  function apply(): boolean {
    load();
    const changed = change(useWallet.getState().wallet);
    if (changed) save(changed);
    return changed !== undefined;
  }

  // Web Locks are missing on plain HTTP, and refused where storage is blocked.
  if (!navigator.locks) return Promise.resolve(apply());
  return new Promise((resolve) => {
    navigator.locks
      .request(KEY, () => {
        resolve(apply());
        return new Promise((release) => setTimeout(release, PROPAGATION));
      })
      .catch(() => resolve(apply()));
  });
}
