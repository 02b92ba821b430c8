import type { ReactNode } from "react";
import type { InputError } from "../../engine/errors.ts";
import { hashSeed } from "../../engine/fairness/commitment.ts";
import { findClientSlips } from "../../engine/fairness/slips.ts";
import { type LockRound, ROUND_NONCE } from "../../engine/locks/round.ts";
import { useWords } from "../../i18n/language.ts";
import { formWords } from "../../i18n/messages/forms.ts";
import { lockWords } from "../../i18n/messages/locks.ts";
import { linkToBet } from "../../input/fragment.ts";
import { SlipHints } from "../../ui/bet/slip-hints.tsx";
import { SeedField } from "../../ui/controls/field.tsx";
import { HashList } from "../../ui/controls/lists.tsx";
import { changeBet, useRound } from "./round-store.ts";

function checkLink({ serverSeed, clientSeed, exit }: LockRound): string {
  return linkToBet(
    "locks",
    { serverSeed, clientSeed, nonce: ROUND_NONCE },
    { commitment: hashSeed(serverSeed), exit },
  );
}

export function FairnessCard({ seedError }: { seedError: InputError | undefined }): ReactNode {
  const { fairness: words } = useWords(lockWords);
  const { fields } = useWords(formWords);
  const { bet, phase, settled } = useRound();
  return (
    <section className="card stack">
      <h2 className="heading">{words.title}</h2>
      <p className="text-sm">{words.intro}</p>
      {settled && (
        <div className="stack rounded-xl bg-sunken p-3">
          <HashList
            facts={[
              [words.shown, hashSeed(settled.serverSeed)],
              [words.revealed, settled.serverSeed],
            ]}
          />
          <a className="button self-start" href={checkLink(settled)}>
            {words.check}
          </a>
        </div>
      )}
      <div data-testid="lock-commitment">
        <HashList facts={[[phase === "idle" ? words.next : words.current, hashSeed(bet.serverSeed)]]} />
      </div>
      <SeedField
        label={fields.client}
        name="client"
        value={bet.clientSeed}
        error={seedError}
        disabled={phase !== "idle"}
        onText={(clientSeed) => changeBet({ clientSeed })}
      />
      <SlipHints
        slips={findClientSlips(bet.clientSeed)}
        onRepair={({ client = "" }) => changeBet({ clientSeed: client })}
      />
      <p className="note">{words.caveat}</p>
    </section>
  );
}
