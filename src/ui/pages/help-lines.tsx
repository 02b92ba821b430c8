import type { ReactNode } from "react";
import { keysOf } from "../../engine/lists.ts";
import { useWords } from "../../i18n/language.ts";
import { HELP_LINES, type HelpRegion, helpWords } from "../../i18n/messages/help-words.ts";
import { READER, regionOf } from "../../i18n/region.ts";
import { useIsLive } from "../../i18n/use-is-live.ts";
import { Fold } from "../controls/fold.tsx";

type Place = HelpRegion | "anywhere";

const PLACES: readonly Place[] = ["anywhere", ...keysOf(HELP_LINES)];
const OWN_PLACE = PLACES.find((place) => place === regionOf(READER)) ?? "anywhere";

function HelpLine({ place }: { place: Place }): ReactNode {
  const words = useWords(helpWords);
  const line = place === "anywhere" ? words.anywhere : HELP_LINES[place];
  const link =
    "phone" in line
      ? { href: `tel:${line.phone.replace(/\D/g, "")}` }
      : { href: line.site, target: "_blank", rel: "noreferrer" };
  return (
    <a {...link} className="block w-fit py-1">
      <span className="link block font-medium">
        {line.name} {"phone" in line && line.phone}
      </span>{" "}
      {words.what[place]}
    </a>
  );
}

/** For a part of a page that is never prerendered. */
export function OwnHelpLine(): ReactNode {
  return (
    <div className="text-sm">
      <HelpLine place={OWN_PLACE} />
    </div>
  );
}

/** The reader's own line first, and the others a touch away: a browser's region is only a guess at where they are. */
export function HelpLines(): ReactNode {
  const words = useWords(helpWords);
  const first = useIsLive() ? OWN_PLACE : "anywhere";
  return (
    <div data-testid="help-lines">
      <p>{words.adults}</p>
      <div className="py-1.5">
        <HelpLine key={first} place={first} />
      </div>
      <Fold title={words.others}>
        {PLACES.filter((place) => place !== first).map((place) => (
          <HelpLine key={place} place={place} />
        ))}
      </Fold>
    </div>
  );
}
