/** Stands between a reload and an audit that it would lose. */
import { useWorkInHand } from "../../../ui/pages/work-in-hand.ts";
import { ownContents, useAudit } from "../store/audit-store.ts";
import { useView } from "../store/view-store.ts";
import { useKeep } from "./keep-store.ts";

function wouldLoseWork(): boolean {
  const { sources, exampleSeed } = useAudit.getState();
  const hasFiles = !exampleSeed && sources.some((source) => source.blob);
  // An edited message is never kept.
  if (useView.getState().message) return true;
  return !useKeep.getState().isSaved && (hasFiles || ownContents().seeds.length > 0);
}

function holdUpdates(): void {
  useWorkInHand.setState({ audit: useAudit.getState().state === "running" || wouldLoseWork() });
}

/** iOS never fires this event, so no text promises the warning. */
function warnBeforeLeaving(event: BeforeUnloadEvent): void {
  if (!wouldLoseWork()) return;
  event.preventDefault();
  // Chrome before 119 asks only if this is set.
  event.returnValue = true;
}

/** For good, since the audit outlives its page. A second call adds nothing. */
export function guardAgainstReloads(): void {
  useAudit.subscribe(holdUpdates);
  useKeep.subscribe(holdUpdates);
  useView.subscribe(holdUpdates);
  addEventListener("beforeunload", warnBeforeLeaving);
}
