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

/** A place of its own for whatever suspends or throws. Nothing in it shows until all of it can. */
export function Contained({ children }: { children: ReactNode }): ReactNode {
  return (
    <ErrorBoundary>
      <Suspense fallback={<Loading />}>{children}</Suspense>
    </ErrorBoundary>
  );
}

export function contained<Props extends object>(Component: ComponentType<Props>): ComponentType<Props> {
  // Memoised, because a parent's update would replace prerendered text that still waits for its code.
  return memo((props: Props) => (
    <Contained>
      <Component {...props} />
    </Contained>
  ));
}

type Load<Props> = () => Promise<ComponentType<Props>>;

/** A component that its neighbours in the nearest `Contained` wait for. */
export function awaited<Props extends object>(load: Load<Props>): ComponentType<Props> {
  const component = deferredValue(load);
  return (props: Props) => {
    const Component = component();
    return <Component {...props} />;
  };
}

/** A component that nothing waits for. */
export function deferred<Props extends object>(load: Load<Props>): ComponentType<Props> {
  return contained(awaited(load));
}
