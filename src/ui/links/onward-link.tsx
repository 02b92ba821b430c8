import type { ReactNode } from "react";
import type { LinkProps } from "./link.tsx";
import { Link } from "./link.tsx";

/** At the foot of a page: the way to its neighbour. */
export function OnwardLink(link: LinkProps): ReactNode {
  return <Link className="link mt-3 block w-fit py-3 print:hidden" {...link} />;
}
