import type { ReactNode } from "react";
import { useWords } from "../../i18n/language.ts";
import { otherCasinoWords } from "../../i18n/messages/other-casino-words.ts";
import type { OtherCasino } from "../../input/paste/pasted.ts";
import { Notice } from "../controls/notice.tsx";

/** The half of the proof that is the same at every casino. A pair that does not fit may be hashed some other way. */
export function SeedCheck({ casino, fit, children }: OtherCasino & { children?: ReactNode }): ReactNode {
  const words = useWords(otherCasinoWords);
  return (
    <Notice
      tone="info"
      title={casino ? words.named(casino) : words.unnamed}
      role="alert"
      data-testid="seed-check"
      data-verdict={fit ? "match" : "unchecked"}
    >
      <p>{fit ? `${words.fits[fit]} ${words.showsOnly}` : words.unchecked}</p>
      <p>{words.noResult}</p>
      {children}
    </Notice>
  );
}
