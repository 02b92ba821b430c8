/** Stands between a reload and an audit that it would lose. */
import { useWorkInHand } from "../../../ui/pages/work-in-hand.ts";
import { ownContents, useAudit } from "./audit-store.ts";
import { useKeep } from "./keep-store.ts";

function wouldLoseWork(): boolean {
  const { on, behind } = useKeep.getState();
  const { sources, exampleSeed } = useAudit.getState();
  const hasFiles = !exampleSeed && sources.some((source) => source.blob);
  return (!on || behind) && (hasFiles || ownContents().seeds.length > 0);
}

function holdUpdates(): void {
  useWorkInHand.setState({ audit: useAudit.getState().state === "running" || wouldLoseWork() });
}

function warnBeforeLeaving(event: Event): void {
  if (wouldLoseWork()) event.preventDefault();
}

/** For good, since the audit outlives its page. A second call adds nothing. */
export function guardAgainstReloads(): void {
  useAudit.subscribe(holdUpdates);
  useKeep.subscribe(holdUpdates);
  addEventListener("beforeunload", warnBeforeLeaving);
}
