import { type ComponentType, lazy, type ReactNode, Suspense, useState } from "react";
import { useWords } from "../../i18n/language.ts";
import { shellWords } from "../../i18n/messages/shell.ts";
import { ErrorBoundary } from "./error-boundary.tsx";

const loaders: (() => Promise<unknown>)[] = [];

/** Code kept out of the first load, which `prefetchWhenIdle` fetches. */
export function fetchedWhenIdle<T>(load: () => Promise<T>): () => Promise<T> {
  loaders.push(load);
  return load;
}

/** A component kept out of the first load. Once prefetched, it renders without a "loading" flash. */
export function deferred<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  let loaded: ComponentType<Props> | undefined;
  const fetch = fetchedWhenIdle(async () => {
    loaded = await load();
    return { default: loaded };
  });
  const Lazy = lazy(fetch) as ComponentType<Props>;

  return function Deferred(props: Props): ReactNode {
    const words = useWords(shellWords);
    // Chosen once: changing from one to the other would reset the component's state.
    const [Component] = useState(() => loaded ?? Lazy);
    return (
      <ErrorBoundary>
        <Suspense fallback={<p className="note">{words.loading}</p>}>
          <Component {...props} />
        </Suspense>
      </ErrorBoundary>
    );
  };
}

/** Fetches everything deferred once the browser is idle, so that the site outlives its connection. */
export function prefetchWhenIdle(): void {
  // A part that fails here reports the failure when it is shown.
  const prefetch = (): unknown => Promise.allSettled(loaders.map((fetch) => fetch()));
  if (typeof requestIdleCallback === "function") requestIdleCallback(prefetch, { timeout: 3000 });
  else setTimeout(prefetch, 500);
}
