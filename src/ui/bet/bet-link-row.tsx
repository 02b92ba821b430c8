import type { ReactNode } from "react";
import type { Route } from "../../input/route.ts";
import { Icon } from "../controls/icon.tsx";
import { ROW_HEIGHT } from "../controls/long-list.tsx";
import { ReturningLink } from "../links/returning-link.tsx";

interface BetLinkRowProps {
  /** The list that it is in. */
  list: string;
  /** The bet in the verifier. */
  to: Route;
  what: string;
  result: string | undefined;
}

/** One bet of a list, which opens in the verifier. */
export function BetLinkRow({ list, to, what, result }: BetLinkRowProps): ReactNode {
  const { server, nonce } = to.params;
  return (
    <ReturningLink
      place={`${list} ${server} ${nonce}`}
      to={to}
      style={{ height: ROW_HEIGHT }}
      className="flex items-center gap-3 border-t border-line px-1 text-sm -outline-offset-2 hover:bg-sunken"
    >
      <span className="min-w-14 shrink-0 font-mono font-semibold text-accent">{nonce}</span>{" "}
      <span className="line-clamp-2 flex-1">{what}</span>{" "}
      <span className="max-w-24 text-right font-semibold empty:hidden">{result}</span>
      <Icon name="right" className="text-muted" />
    </ReturningLink>
  );
}
