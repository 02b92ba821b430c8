import type { ComponentProps, MouseEvent, ReactNode } from "react";
import { useLanguage } from "../../i18n/language.ts";
import type { Route } from "../../input/route.ts";
import { hrefOf, openRoute } from "./route-store.ts";
import { useSiteRoot } from "./site-root.ts";

export interface LinkProps extends Omit<ComponentProps<"a">, "href"> {
  to: Route;
  /** For a link that only changes the form, such as another game's: the page does not scroll to its answer. */
  quiet?: boolean;
}

/** Takes over a click, unless it asks for a new tab or a download. */
export function takeClick(event: MouseEvent): boolean {
  if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return false;
  event.preventDefault();
  return true;
}

/** A real link, which is followed without loading a page, so that an audit or a round goes on. */
export function Link({ to, quiet = false, onClick, ...anchor }: LinkProps): ReactNode {
  const { root } = useSiteRoot();
  return (
    <a
      {...anchor}
      href={hrefOf(to, useLanguage(), root)}
      onClick={(event) => {
        if (!takeClick(event)) return;
        onClick?.(event);
        openRoute(to, { quiet });
      }}
    />
  );
}
