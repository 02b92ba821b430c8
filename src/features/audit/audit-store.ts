/** The audit in progress. It lives outside the page, so that a look at the verifier does not lose it. */
import { create } from "zustand";
import { MAX_SEED_TEXT } from "../../engine/audit/find-seeds.ts";
import { MAX_FILE_SIZE, MAX_TOTAL_SIZE } from "../../engine/audit/read-archive.ts";
import type { AuditReport } from "../../engine/audit/report.ts";
import { at, sum } from "../../engine/lists.ts";
import type { TaskState } from "../../ui/use-task.ts";
import { openWorker, type WorkerCall } from "../../ui/worker.ts";
import type { AuditApi } from "./audit.worker.ts";
import AuditWorker from "./audit.worker.ts?worker&inline";

interface AuditState {
  readonly files: readonly File[];
  readonly seeds: string;
  readonly isExample: boolean;
  /** Files over the limit for one file, and whether the last batch passed the limit for all. */
  readonly tooLarge: readonly string[];
  readonly tooMany: boolean;
  readonly state: TaskState;
  readonly filesRead: number;
  readonly report: AuditReport | undefined;
}

const EMPTY: AuditState = {
  files: [],
  seeds: "",
  isExample: false,
  tooLarge: [],
  tooMany: false,
  state: "done",
  filesRead: 0,
  report: undefined,
};

export const useAudit = create<AuditState>(() => EMPTY);

/** The worker, which holds the bets of the first `sent` files. */
let engine: { call: WorkerCall<AuditApi>; stop: AbortController; sent: number } | undefined;
/** Only the latest refresh may publish what it finds. */
let latest = 0;

function openEngine(): NonNullable<typeof engine> {
  const stop = new AbortController();
  return { call: openWorker<AuditApi>(AuditWorker, stop.signal), stop, sent: 0 };
}

function stop(next: Partial<AuditState>): void {
  latest++;
  engine?.stop.abort();
  engine = undefined;
  useAudit.setState({ filesRead: 0, report: undefined, ...next });
}

export const askAudit: WorkerCall<AuditApi> = async (use) => {
  engine ??= openEngine();
  return engine.call(use);
};

export async function refreshAudit(): Promise<void> {
  const { files, seeds } = useAudit.getState();
  if (files.length === 0) return;
  const turn = ++latest;
  useAudit.setState({ state: "running" });
  try {
    engine ??= openEngine();
    while (turn === latest && engine.sent < files.length) {
      const file = at(files, engine.sent++);
      await askAudit((api) => api.addFile(file));
      if (turn === latest) useAudit.setState({ filesRead: engine.sent });
    }
    if (turn !== latest) return;
    const report = await askAudit((api) => api.report(seeds.length > MAX_SEED_TEXT ? "" : seeds));
    if (turn === latest) useAudit.setState({ state: "done", report });
  } catch {
    if (turn === latest) failAudit();
  }
}

export const cancelAudit = (): void => stop({ state: "cancelled" });
export const failAudit = (): void => stop({ state: "failed" });
export const clearAudit = (): void => stop(EMPTY);

export function addFiles(offered: readonly File[]): void {
  if (offered.length === 0) return;
  if (useAudit.getState().isExample) clearAudit();
  const { files, tooLarge } = useAudit.getState();
  const all = [...files, ...offered.filter((file) => file.size <= MAX_FILE_SIZE)];
  const tooMany = sum(all.map((file) => file.size)) > MAX_TOTAL_SIZE;
  const oversized = offered.filter((file) => file.size > MAX_FILE_SIZE).map((file) => file.name);
  useAudit.setState({
    files: tooMany ? files : all,
    tooMany,
    tooLarge: [...new Set([...tooLarge, ...oversized])],
  });
  refreshAudit();
}

export function setSeeds(seeds: string): void {
  useAudit.setState({ seeds });
  refreshAudit();
}

export async function showExample(): Promise<void> {
  const turn = ++latest;
  try {
    const { text, seed } = await askAudit((api) => api.example());
    if (turn !== latest) return;
    useAudit.setState({ ...EMPTY, files: [new File([text], "ejemplo.json")], isExample: true });
    setSeeds(seed);
  } catch {
    failAudit();
  }
}
