/** The audit in progress. It lives outside the page, so that a look at the verifier does not lose it. */
import type { Remote } from "comlink";
import { create } from "zustand";
import type { Audit } from "../../../engine/audit/audit.ts";
import { MAX_SEED_TEXT, seedsIn } from "../../../engine/audit/find-seeds.ts";
import type { AuditReport } from "../../../engine/audit/report.ts";
import type { TaskState } from "../../../ui/tasks/use-task.ts";
import type { WorkerCall } from "../../../ui/tasks/worker.ts";
import { openWorker } from "../../../ui/tasks/worker.ts";
import type { AuditApi } from "../worker/audit.worker.ts";
import AuditWorker from "../worker/audit.worker.ts?worker&inline";
import { handedOver } from "./hand-over.ts";
import type { PickedFile, Source } from "./sources.ts";
import { filesOf, newSource, recordsIn, sourcesFrom, unread, withFilesRead } from "./sources.ts";
import { FIRST_VIEW, useView } from "./view-store.ts";

/** With a heap of 512 MB, as on many phones, the tab crashes at about 1.4 million. */
const PAUSE_EVERY = 1_000_000;

interface AuditState {
  readonly sources: readonly Source[];
  readonly seeds: string;
  /** Set while the example is showing. */
  readonly exampleSeed: string | undefined;
  readonly state: TaskState | "paused";
  /** How many bets the worker holds, and at how many it waits for the player. */
  readonly bets: number;
  readonly pauseAt: number;
  readonly report: AuditReport | undefined;
  readonly test: ReturnType<Audit["rigging"]> | undefined;
  /** Counts the times that the player has added something. */
  readonly additions: number;
}

const NO_REPORT = { bets: 0, report: undefined, test: undefined } as const;
const NO_FILES = {
  ...NO_REPORT,
  sources: [],
  exampleSeed: undefined,
  state: "done",
  pauseAt: PAUSE_EVERY,
} as const;

export const useAudit = create<AuditState>(() => ({ ...NO_FILES, seeds: "", additions: 0 }));

let lifetime = new AbortController();
let worker: WorkerCall<AuditApi> | undefined;
/** The source that the worker is part of the way through. */
let halfRead: number | undefined;

export const askAudit: WorkerCall<AuditApi> = async (use) => {
  worker ??= openWorker<AuditApi>(AuditWorker, lifetime.signal, () => endWorker({ state: "failed" }));
  return worker(use);
};

/** The bets go with the worker, so whatever sources stay must be read again. */
function endWorker(next: Partial<AuditState>): void {
  lifetime.abort();
  lifetime = new AbortController();
  worker = undefined;
  halfRead = undefined;
  useAudit.setState((now) => ({ ...NO_REPORT, ...next, sources: (next.sources ?? now.sources).map(unread) }));
}

export const cancelAudit = (): void => endWorker({ state: "cancelled" });

/** Undefined if the work is cut short. Work that was ended on purpose is no failure. */
async function reportingFailure<T>(work: () => Promise<T>): Promise<T | undefined> {
  const { signal } = lifetime;
  return work().catch(() => {
    if (!signal.aborted) endWorker({ state: "failed" });
    return undefined;
  });
}

export function askQuietly<T>(use: (api: Remote<AuditApi>) => Promise<T>): Promise<T | undefined> {
  return reportingFailure(() => askAudit(use));
}

export function withSeeds(text: string, seeds: readonly string[]): string {
  const added = seeds.filter((seed) => !text.includes(seed));
  return added.length > 0 ? [text.trimEnd(), ...added].filter(Boolean).join("\n") : text;
}

/** False if it stopped at the pause. */
async function readAll(): Promise<boolean> {
  for (;;) {
    const { sources, pauseAt } = useAudit.getState();
    const { id, name, blob } = sources.find((source) => !source.isRead) ?? {};
    if (id === undefined || name === undefined || !blob) return true;
    const { files, seeds, bets, ending } = await askAudit(async (api) =>
      api.read(id === halfRead ? undefined : await handedOver(name, blob), pauseAt),
    );
    halfRead = ending === "finished" ? undefined : id;
    useAudit.setState((now) => ({
      bets,
      seeds: withSeeds(now.seeds, seeds),
      sources: withFilesRead(now.sources, id, files, ending === "finished"),
    }));
    if (ending === "paused") return false;
  }
}

/** One call at a time, until there is a report for the latest files and seeds. */
async function catchUp(): Promise<void> {
  for (;;) {
    const complete = await readAll();
    const { seeds } = useAudit.getState();
    const { report, test } = await askAudit((api) => api.report(seeds.length > MAX_SEED_TEXT ? "" : seeds));
    const now = useAudit.getState();
    if (now.seeds !== seeds || (complete && now.sources.some((source) => !source.isRead))) continue;
    return useAudit.setState({
      state: complete ? "done" : "paused",
      report: { ...report, files: filesOf(now.sources) },
      test,
    });
  }
}

export function refreshAudit(): void {
  const { sources, state } = useAudit.getState();
  if (state === "running") return;
  const hasWork = sources.some((source) => source.blob);
  useAudit.setState(hasWork ? { state: "running" } : { ...NO_REPORT, state: "done" });
  if (hasWork) reportingFailure(catchUp);
}

export function goOnPastPause(): void {
  useAudit.setState(({ bets }) => ({ pauseAt: bets + PAUSE_EVERY }));
  refreshAudit();
}

/** Removes every file and keeps the seeds, which took work to fetch. */
export function startOver(): void {
  const { exampleSeed = "", seeds } = useAudit.getState();
  endWorker({ ...NO_FILES, seeds: exampleSeed ? seeds.replace(exampleSeed, "").trim() : seeds });
  useView.setState(FIRST_VIEW);
}

export function addSources(make: (before: readonly Source[]) => readonly Source[]): void {
  if (useAudit.getState().exampleSeed) startOver();
  useAudit.setState(({ sources }) => ({ sources: [...sources, ...make(sources)] }));
  refreshAudit();
}

export function addFiles(picked: readonly PickedFile[]): void {
  if (picked.length === 0) return;
  addSources((before) => sourcesFrom(picked, before));
  useAudit.setState(({ additions }) => ({ additions: additions + 1 }));
}

export function removeSources(isGoing: (source: Source) => boolean): void {
  const { sources, state } = useAudit.getState();
  const [going, staying] = [sources.filter(isGoing), sources.filter((source) => !isGoing(source))];
  const changesBets = going.some((source) => !source.isRead) || recordsIn(going) > 0;
  if (staying.length === 0) startOver();
  else if (changesBets) endWorker({ sources: staying, state: state === "running" ? "done" : state });
  else useAudit.setState({ sources: staying });
  refreshAudit();
}

export function setSeeds(seeds: string): void {
  useAudit.setState({ seeds });
  if (["done", "paused"].includes(useAudit.getState().state)) refreshAudit();
}

export async function showExample(): Promise<void> {
  const example = await askQuietly((api) => api.example());
  const { sources, seeds, additions } = useAudit.getState();
  if (!example || sources.some((source) => source.blob)) return;
  useAudit.setState({
    sources: [newSource({ name: "ejemplo.json", blob: new Blob([example.text]) })],
    exampleSeed: example.seed,
    additions: additions + 1,
    seeds: withSeeds(seeds, [example.seed]),
  });
  refreshAudit();
}

/** The player's own sources and seeds, without the example's. */
export function ownContents(): { sources: readonly Source[]; seeds: string[] } {
  const { sources, seeds, report, exampleSeed } = useAudit.getState();
  return {
    sources: exampleSeed ? [] : sources,
    seeds: seedsIn(seeds.slice(0, MAX_SEED_TEXT), report?.pairs ?? []).filter(
      (seed) => seed !== exampleSeed && seeds.includes(seed),
    ),
  };
}

/** One file that opens as this audit again. */
export function saveAsFile(): Promise<Blob> {
  const { sources, seeds } = ownContents();
  const problems = filesOf(sources).flatMap(({ name, problem }) => (problem ? { name, problem } : []));
  return askAudit(async (api) => {
    const pieces: Blob[] = [];
    await api.startSaving({ seeds, problems });
    for (const { name, blob } of sources) if (blob) pieces.push(await api.save(await handedOver(name, blob)));
    return new Blob([...pieces, await api.save()], { type: "application/zip" });
  });
}
