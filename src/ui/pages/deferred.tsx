/** Code kept out of the first load, and fetched when it is needed or the browser is idle. */
import { type ComponentType, memo, type ReactNode, Suspense, use } from "react";
import { useWords } from "../../i18n/language.ts";
import { shellWords } from "../../i18n/messages/shell.ts";
import { ErrorBoundary } from "./error-boundary.tsx";

const loaders: (() => Promise<unknown>)[] = [];

export function fetchedWhenIdle<T>(load: () => Promise<T>): () => Promise<T> {
  loaders.push(load);
  return load;
}

/** The function returned is for use while rendering, and suspends until the value has come. */
export function deferredValue<T>(load: () => Promise<T>): () => T {
  let loading: Promise<T> | undefined;
  const fetch = fetchedWhenIdle(() => {
    loading ??= load().then((value) => {
      // React reads a promise so marked at once, with no "loading" flash.
      Object.assign(loading ?? {}, { status: "fulfilled", value });
      return value;
    });
    return loading;
  });
  return () => use(fetch());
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

/** One part at a time, so that neither the network nor the processor is taken from the page in view. */
export async function fetchDeferred(pause?: () => Promise<unknown>): Promise<void> {
  for (const fetch of loaders) {
    await pause?.();
    // A part that fails here reports the failure when it is shown.
    await fetch().catch(() => undefined);
  }
}
