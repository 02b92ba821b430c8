import type { ReactNode } from "react";
import type { InputError } from "../../engine/errors.ts";
import { hashSeed } from "../../engine/fairness/commitment.ts";
import { findClientSlips } from "../../engine/fairness/slips.ts";
import { type LockRound, ROUND_NONCE } from "../../engine/locks/round.ts";
import { useWords } from "../../i18n/language.ts";
import { formWords } from "../../i18n/messages/form-words.ts";
import { lockWords } from "../../i18n/messages/lock-game-words.ts";
import { useIsLive } from "../../i18n/use-is-live.ts";
import { linkToBet, type Route } from "../../input/route.ts";
import { SlipHints } from "../../ui/bet/slip-hints.tsx";
import { SeedField } from "../../ui/controls/field.tsx";
import { HashList } from "../../ui/controls/list-views.tsx";
import { Link } from "../../ui/links/link.tsx";
import { changeBet, useRound } from "./round-store.ts";

/** Takes the room of a hash until the browser has drawn a seed. */
const NO_HASH_YET = "·".repeat(64);

function checkLink({ serverSeed, clientSeed, exit, stake }: LockRound): Route {
  return linkToBet(
    "locks",
    { serverSeed, clientSeed, nonce: ROUND_NONCE },
    { commitment: hashSeed(serverSeed), exit, stake },
  );
}

export function FairnessCard({ seedError }: { seedError: InputError | undefined }): ReactNode {
  const { fairness: words } = useWords(lockWords);
  const { fields } = useWords(formWords);
  const { bet, phase, settled } = useRound();
  const isLive = useIsLive();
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
          <Link className="button self-start" to={checkLink(settled)}>
            {words.check}
          </Link>
        </div>
      )}
      <div data-testid="lock-commitment">
        <HashList
          facts={[
            [phase === "idle" ? words.next : words.current, isLive ? hashSeed(bet.serverSeed) : NO_HASH_YET],
          ]}
        />
      </div>
      <SeedField
        label={fields.client}
        name="client"
        value={isLive ? bet.clientSeed : ""}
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
