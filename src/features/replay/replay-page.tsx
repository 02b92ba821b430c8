import { type ReactNode, useMemo } from "react";
import { InputError } from "../../engine/errors.ts";
import { checkCommitment } from "../../engine/fairness/commitment.ts";
import { findSeedSlips, leavesNoSeed } from "../../engine/fairness/slips.ts";
import { findGame, GAMES } from "../../engine/games/registry.ts";
import { wordsOfGame } from "../../i18n/games/all-game-words.ts";
import { formatsWith } from "../../i18n/games/game-format.ts";
import { GAME_NAMES } from "../../i18n/games/game-names.ts";
import { GameWordsContext, useWords } from "../../i18n/language.ts";
import { replayWords } from "../../i18n/messages/replay-words.ts";
import { EXAMPLE_BET } from "../../input/examples.ts";
import { Form } from "../../input/form.ts";
import { FIRST_NONCE, readJob, readReplayPlay } from "../../input/read-job.ts";
import { linkTo, pickParams } from "../../input/route.ts";
import { CommitmentVerdict } from "../../ui/bet/commitment-verdict.tsx";
import { ExampleNote } from "../../ui/bet/example-note.tsx";
import { GamePicker } from "../../ui/bet/game-picker.tsx";
import { bind, CommitmentField, OptionFields, SeedPairFields } from "../../ui/bet/link-fields.tsx";
import { SlipHints } from "../../ui/bet/slip-hints.tsx";
import { TextField } from "../../ui/controls/field.tsx";
import { Fold } from "../../ui/controls/fold.tsx";
import { FormPrompt } from "../../ui/links/form-prompt.tsx";
import { Link } from "../../ui/links/link.tsx";
import { useArrival, useRoute } from "../../ui/links/route-store.ts";
import { Answer } from "../../ui/pages/answer-area.tsx";
import { Page, type PageProps } from "../../ui/pages/page.tsx";
import { PlayPicker } from "../../ui/play/play-picker.tsx";
import { ReplayRun } from "./replay-run.tsx";
import { SearchFields } from "./search-fields.tsx";

const REPLAYABLE = GAMES.filter((game) => !game.round).map((game) => game.id);
const CARRIED = ["server", "client", "commitment", "from", "to", "lang", "example"];
const EXAMPLE = { ...pickParams(EXAMPLE_BET, CARRIED), from: "1", to: "100000" };

export function ReplayPage({ game: id = "dice" }: PageProps): ReactNode {
  const { params } = useRoute();
  const words = useWords(replayWords);
  const named = findGame(id);
  const game = named?.round ? undefined : named;
  const gameWords = game && wordsOfGame(game.id);
  const { fields } = useWords(formatsWith(gameWords));
  const gameError = new InputError("game", named ? "no-nonces" : "unknown-game", id);

  const { form, typedJob, play } = useMemo(() => {
    const form = new Form(params);
    const play = game && readReplayPlay(params, game);
    return { form, play, typedJob: game && readJob(form, game, play?.complete) };
  }, [game, params]);

  const { server = "", client = "", commitment = "" } = params;
  const slips = findSeedSlips({ server, client, commitment, nonce: "" });
  const job = leavesNoSeed(slips) ? undefined : typedJob;
  const arrival = useArrival();

  return (
    <GameWordsContext value={gameWords}>
      <Page title={words.title(game && GAME_NAMES[game.id].name)} lead={words.lead}>
        <div className="workbench">
          <div className="card stack">
            <GamePicker
              games={REPLAYABLE}
              current={id}
              error={game ? undefined : gameError}
              linkFor={(next) =>
                linkTo("historial", next, next === id ? params : pickParams(params, CARRIED))
              }
            />
            {game && <OptionFields form={form} game={game} />}
            <SeedPairFields form={form} />
            <CommitmentField form={form} />
            <div className="grid grid-cols-2 gap-3">
              <TextField label={words.fields.from} inputMode="numeric" {...bind(form, "from", FIRST_NONCE)} />
              <TextField label={words.fields.to} inputMode="numeric" {...bind(form, "to")} />
            </div>
            {game && <SearchFields form={form} game={game} />}
            {game && play && Object.keys(play.specs).length > 0 && (
              <div className="-mb-3">
                <Fold
                  key={game.id}
                  title={words.play.title}
                  unfold={Object.keys(play.specs).some((name) => params[name] !== undefined)}
                >
                  <PlayPicker game={game.id} play={play} />
                </Fold>
              </div>
            )}
          </div>
          <Answer occasion={arrival} ready={job !== undefined || slips.length > 0}>
            <ExampleNote />
            <SlipHints slips={slips} />
            {job && <CommitmentVerdict check={checkCommitment(server, commitment)} slips={slips} />}
            <FormPrompt form={form} names={{ ...fields, ...words.fields }} />
            {job ? (
              <ReplayRun key={JSON.stringify(job)} job={job} />
            ) : (
              <div className="card stack">
                <p>{words.pastOnly}</p>
                <Link
                  className="button button-primary self-start"
                  to={linkTo("historial", game?.id, EXAMPLE)}
                >
                  {words.example}
                </Link>
              </div>
            )}
          </Answer>
        </div>
      </Page>
    </GameWordsContext>
  );
}
