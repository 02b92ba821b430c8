/** The audit in progress. It lives outside the page, so that a look at the verifier does not lose it. */

import type { Remote } from "comlink";
import { create } from "zustand";
import { MAX_SEED_TEXT, seedsIn } from "../../../engine/audit/checks/find-seeds.ts";
import type { AuditReport } from "../../../engine/audit/report/report.ts";
import type { WorkerCall } from "../../../ui/tasks/open-worker.ts";
import { openWorker } from "../../../ui/tasks/open-worker.ts";
import type { TaskState } from "../../../ui/tasks/use-task.ts";
import type { AuditApi, Progress } from "../worker/audit.worker.ts";
import AuditWorker from "../worker/audit.worker.ts?worker&inline";
import { batchesOf, handedOver } from "./hand-over.ts";
import type { PickedFile, Source } from "./sources.ts";
import { filesOf, isUseless, newSource, sourcesFrom, unread, withReadings } from "./sources.ts";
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
  /** Counts the times that the player has added something. */
  readonly additions: number;
  /** Counts every change to the sources or the seeds, as opposed to progress in reading them. */
  readonly edits: number;
}

const NO_REPORT = { bets: 0, report: undefined } as const;
const NO_FILES = {
  ...NO_REPORT,
  sources: [],
  exampleSeed: undefined,
  state: "done",
  pauseAt: PAUSE_EVERY,
} as const;

export const useAudit = create<AuditState>(() => ({ ...NO_FILES, seeds: "", additions: 0, edits: 0 }));

function edit(change: Partial<AuditState>): void {
  useAudit.setState(({ edits }) => ({ ...change, edits: edits + 1 }));
}

let lifetime = new AbortController();
let worker: WorkerCall<AuditApi> | undefined;
/** The reading under way, which may be waiting at the pause. */
let reading: AsyncGenerator<void> | undefined;

export const askAudit: WorkerCall<AuditApi> = async (use) => {
  worker ??= openWorker<AuditApi>(AuditWorker, lifetime.signal, () => endWorker({ state: "failed" }));
  return worker(use);
};

/** The bets go with the worker, so whatever sources stay must be read again. */
function endWorker(next: Partial<AuditState>): void {
  lifetime.abort();
  lifetime = new AbortController();
  worker = undefined;
  reading = undefined;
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

function withSeeds(text: string, seeds: readonly string[]): string {
  const added = seeds.filter((seed) => !text.includes(seed));
  return added.length > 0 ? [text.trimEnd(), ...added].filter(Boolean).join("\n") : text;
}

/** Reads the sources that are unread now, and yields at each pause. */
async function* readSources(): AsyncGenerator<void> {
  const [first = [], ...others] = batchesOf(useAudit.getState().sources.filter((source) => !source.isRead));
  let fetching = handedOver(first);
  for (const next of [...others, []]) {
    let progress = await askAudit(async (api) => {
      const batch = await fetching;
      // The browser fetches the next batch while the worker reads this one.
      fetching = handedOver(next);
      return api.read(batch, useAudit.getState().pauseAt);
    });
    for (takeProgress(progress); !progress.isDone; takeProgress(progress)) {
      if (progress.isPaused) yield;
      progress = await askAudit((api) => api.read(undefined, useAudit.getState().pauseAt));
    }
  }
}

function takeProgress({ items, bets }: Progress): void {
  const readings = items.filter((item) => "id" in item);
  useAudit.setState(({ sources }) => ({ bets, sources: withReadings(sources, readings) }));
  for (const item of items) if ("seeds" in item) changeSeeds(item.seeds, []);
}

/** False if it stopped at the pause. */
async function readAll(): Promise<boolean> {
  while (reading || useAudit.getState().sources.some((source) => !source.isRead)) {
    reading ??= readSources();
    if (!(await reading.next()).done) return false;
    reading = undefined;
  }
  return true;
}

/** One call at a time, until there is a report for the latest files and seeds. */
async function catchUp(): Promise<void> {
  for (;;) {
    const complete = await readAll();
    const { seeds, sources } = useAudit.getState();
    const report = await askAudit((api) =>
      api.report(seeds.length > MAX_SEED_TEXT ? "" : seeds, filesOf(sources)),
    );
    const now = useAudit.getState();
    const isAllRead = !complete || sources.every((source) => source.isRead);
    if (now.seeds === seeds && now.sources === sources && isAllRead)
      return useAudit.setState({ state: complete ? "done" : "paused", report });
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

/** Removes every file. The seeds and an edited message took work, so they stay. */
export function startOver(): void {
  const { exampleSeed = "", seeds } = useAudit.getState();
  endWorker(NO_FILES);
  edit({ seeds: exampleSeed ? seeds.replace(exampleSeed, "").trim() : seeds });
  useView.setState(({ message }) => ({ ...FIRST_VIEW, message }));
}

export function addSources(make: (before: readonly Source[]) => readonly Source[]): void {
  if (useAudit.getState().exampleSeed) startOver();
  const { sources } = useAudit.getState();
  const added = make(sources);
  // A file that is picked again takes the place of the notice that it was not kept.
  const markers = new Set(added.map(({ marker }) => marker));
  edit({ sources: [...sources.filter(({ id }) => !markers.has(id)), ...added] });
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
  const changesBets = !going.every(isUseless);
  if (staying.length === 0) startOver();
  else if (changesBets) endWorker({ sources: staying, state: state === "running" ? "done" : state });
  edit(changesBets ? {} : { sources: staying });
  refreshAudit();
}

function refreshIfFinished(): void {
  if (["done", "paused"].includes(useAudit.getState().state)) refreshAudit();
}

export function setSeeds(seeds: string): void {
  edit({ seeds });
  refreshIfFinished();
}

/** Adds and removes seeds, and leaves the rest of the player's text as it is. */
export function changeSeeds(added: readonly string[], removed: readonly string[]): void {
  const { seeds } = useAudit.getState();
  const left = removed.reduce((text, seed) => text.replaceAll(seed, ""), seeds);
  if (withSeeds(left, added) !== seeds) setSeeds(withSeeds(left, added));
}

export async function showExample(): Promise<void> {
  const example = await askQuietly((api) => api.example());
  const { sources, seeds, additions } = useAudit.getState();
  if (!example || sources.some((source) => source.blob)) return;
  edit({
    sources: Object.entries(example.files).map(([name, text]) => newSource({ name, blob: new Blob([text]) })),
    exampleSeed: example.seed,
    additions: additions + 1,
    seeds: withSeeds(seeds, [example.seed]),
  });
  refreshAudit();
}

/** The player's own sources and seeds, without the example's. `known` seeds count as long as they are in the text. */
export function ownContents(known: readonly string[] = []): { sources: readonly Source[]; seeds: string[] } {
  const { sources, seeds, report, exampleSeed } = useAudit.getState();
  const fitting = (report?.pairs ?? []).flatMap(({ serverSeed }) => serverSeed ?? []);
  return {
    sources: exampleSeed ? [] : sources,
    seeds: seedsIn(seeds.slice(0, MAX_SEED_TEXT), [...known, ...fitting]).filter(
      (seed) => seed !== exampleSeed,
    ),
  };
}

/** One file that opens as this audit again. */
export function saveAsFile(): Promise<Blob> {
  const { sources, seeds } = ownContents();
  return askAudit(async (api) => {
    await api.startSaving();
    for (const batch of batchesOf(sources)) await api.save(await handedOver(batch));
    return api.finishSaving(seeds);
  });
}
