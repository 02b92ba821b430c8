/** Code kept out of the first load, and fetched when it is needed or the browser is idle. */

import { type ComponentType, memo, type ReactNode, Suspense, use } from "react";
import { useWords } from "../../i18n/language.ts";
import { shellWords } from "../../i18n/messages/shell-words.ts";
import { useRoute } from "../links/route-store.ts";
import { ErrorBoundary } from "./error-boundary.tsx";

/** What loads each part, for the prefetch and the build. */
export const DEFERRED: (() => Promise<unknown>)[] = [];

export function fetchedWhenIdle<T>(load: () => Promise<T>): () => Promise<T> {
  DEFERRED.push(load);
  return load;
}

/** The function returned is for use while rendering, and suspends until the value has come. */
export function deferredValue<T>(load: () => Promise<T>): () => T {
  let loading: Promise<T> | undefined;
  let hasFailed = false;

  function loadOnce(): Promise<T> {
    if (loading) return loading;
    const promise = load();
    promise.then(
      // React reads a promise so marked at once, with no "loading" flash.
      (value) => Object.assign(promise, { status: "fulfilled", value }),
      () => {
        hasFailed = true;
      },
    );
    loading = promise;
    return promise;
  }

  // A failure stands until the link changes. Trying again at each render would never end.
  function forgetFailure(): void {
    if (hasFailed) loading = undefined;
    hasFailed = false;
  }
  useRoute.subscribe(forgetFailure);
  fetchedWhenIdle(() => loadOnce().finally(forgetFailure));
  return () => use(loadOnce());
}

function Loading(): ReactNode {
  return <p className="note">{useWords(shellWords).loading}</p>;
}

/** Gives a component that may suspend or throw a place of its own to do so. */
export function contained<Props extends object>(Component: ComponentType<Props>): ComponentType<Props> {
  // Memoised, because a parent's update would replace prerendered text that still waits for its code.
  return memo((props: Props) => (
    <ErrorBoundary>
      <Suspense fallback={<Loading />}>
        <Component {...props} />
      </Suspense>
    </ErrorBoundary>
  ));
}

export function deferred<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  const component = deferredValue(load);
  return contained((props: Props) => {
    const Component = component();
    return <Component {...props} />;
  });
}
