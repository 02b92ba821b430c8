import { type ReactNode, useMemo } from "react";
import { explainBet } from "../../engine/draw.ts";
import { InputError } from "../../engine/errors.ts";
import { checkCommitment } from "../../engine/fairness/commitment.ts";
import { isInHashAlone } from "../../engine/fairness/slips.ts";
import type { Language } from "../../i18n/bilingual.ts";
import { formatsWith } from "../../i18n/games/game-format.ts";
import { GAME_NAMES, NAMED_GAMES } from "../../i18n/games/game-names.ts";
import type { GameWithWords } from "../../i18n/games/game-words.ts";
import { GameWordsContext, useLanguage, useWords } from "../../i18n/language.ts";
import { commitmentWords } from "../../i18n/messages/commitment-words.ts";
import { homeWords } from "../../i18n/messages/home-words.ts";
import { verifierWords } from "../../i18n/messages/verifier-words.ts";
import { Form } from "../../input/form.ts";
import { offersIn } from "../../input/questions.ts";
import { readBet } from "../../input/read-bet.ts";
import { readPlay } from "../../input/read-play.ts";
import type { Route } from "../../input/route.ts";
import { headlineOf } from "../../reports/headline.ts";
import { titleOfSlip } from "../../reports/slip-in-words.ts";
import { CommitmentVerdict, commitmentCase } from "../../ui/bet/commitment-verdict.tsx";
import { ExampleNote } from "../../ui/bet/example-note.tsx";
import { GameLinks } from "../../ui/bet/game-links.tsx";
import { GamePicker } from "../../ui/bet/game-picker.tsx";
import { SlipHints } from "../../ui/bet/slip-hints.tsx";
import { Announcer } from "../../ui/controls/announcer.tsx";
import { FormPrompt } from "../../ui/links/form-prompt.tsx";
import { useArrival, useRoute } from "../../ui/links/route-store.ts";
import { Answer } from "../../ui/pages/answer-area.tsx";
import { AnswerBar } from "../../ui/pages/answer-bar.tsx";
import { awaited, Contained } from "../../ui/pages/deferred.tsx";
import { goToHeading, Page, type PageProps } from "../../ui/pages/page.tsx";
import { BetFields } from "./bet-fields.tsx";
import { FrontDoor } from "./front-door.tsx";
import { GameGuide } from "./game-guide.tsx";
import { FirstQuestions, WhereToLook } from "./getting-started.tsx";
import { openQuestions, routeToGame } from "./open-questions.ts";
import { PasteBox, PasteNotes } from "./paste-box.tsx";
import { PasteQuestion } from "./paste-question.tsx";
import { Result } from "./result-card.tsx";
import { useShownGame } from "./shown-game.ts";

// These two need the other games' code. They can overrule the result, so it waits for them.
const RecordVerdict = awaited(async () => (await import("./record-verdict.tsx")).RecordVerdict);
const ChainCheck = awaited(async () => (await import("./chain/chain-check.tsx")).ChainCheck);

function headingOf(game: GameWithWords | undefined, language: Language): { title: string; lead: string } {
  const words = verifierWords[language];
  const lead = game?.round ? words.roundLead : words.lead;
  if (!game) return { title: words.title, lead };
  return { title: game.words[language].own?.title ?? words.gameTitle(GAME_NAMES[game.id].name), lead };
}

/** With no game named, this is the home page. */
export function VerifierPage({ game: named }: PageProps): ReactNode {
  const route = useRoute();
  const { params } = route;
  const id = named ?? "dice";
  const words = useWords(verifierWords);
  const home = useWords(homeWords);
  const verdicts = useWords(commitmentWords);
  const game = useShownGame(id);
  const { fields } = useWords(formatsWith(game?.words));
  const language = useLanguage();

  const form = new Form(params);
  const typed = readBet(form, game);
  // With only the hash, the first thing to say is how to get the seed.
  const awaitsSeed = Boolean(params.commitment) && !params.server && !offersIn(params, "server");
  const questions = game && !awaitsSeed ? openQuestions(params, game) : [];
  const isAsking = questions.length > 0;
  const { input, slips } = isAsking ? { input: undefined, slips: [] } : typed;
  // The same bet keeps the same outcome while its play is typed, so a board keeps its place in it.
  const bet = JSON.stringify(input);
  const explanation = useMemo(
    () => (game && bet ? explainBet(game, JSON.parse(bet)) : undefined),
    [game, bet],
  );
  const play = game && explanation && readPlay(params, game, explanation);
  const headline = game && explanation && play && headlineOf(game, explanation, play, language);

  const { server, commitment } = params;
  const checkable =
    !isAsking && server && !game?.round && !form.error("server") && (explanation || commitment?.trim());
  const check = checkable ? checkCommitment(server, commitment) : undefined;
  const isUnproven = check !== undefined && check.verdict !== "match";
  const seedCase = check && commitmentCase(check, slips);
  const announced = [seedCase && verdicts[seedCase], headline?.story, headline?.verdict, headline?.money];

  const hasRecord = !isAsking && Boolean(params.record);
  const brief = slips[0]
    ? slips[0].kind !== "other-casino" && titleOfSlip(slips[0], language)
    : check?.verdict === "mismatch"
      ? verdicts.mismatch
      : headline?.story;

  const arrival = useArrival();
  const linkFor = (next: string): Route => routeToGame(next, route);
  const pasteNotes = game && !isAsking && <PasteNotes {...{ form, game, linkFor }} />;
  const wayIn = (
    <>
      <PasteBox />
      {game && (!explanation || !named) && <FirstQuestions game={game} />}
      {!explanation && !hasRecord && pasteNotes}
    </>
  );

  return (
    <GameWordsContext value={game?.words}>
      <Page {...(named ? headingOf(game, language) : home)}>
        {!named && <FrontDoor>{wayIn}</FrontDoor>}
        <div className="workbench">
          <div className="card stack">
            {named ? (
              <div className="stack gap-1.5">{wayIn}</div>
            ) : (
              <h2 className="heading">{words.byHand}</h2>
            )}
            <GamePicker
              games={NAMED_GAMES}
              current={id}
              error={game ? undefined : new InputError("game", "unknown-game", id)}
              linkFor={linkFor}
            />
            <BetFields form={form} game={game} />
          </div>
          <Answer
            occasion={arrival}
            ready={isAsking || explanation !== undefined || slips.length > 0 || hasRecord}
          >
            <Contained>
              <ExampleNote />
              {game && hasRecord && <RecordVerdict {...{ game, params }} />}
              {(explanation || hasRecord) && pasteNotes}
              {slips.length > 0 && <SlipHints slips={slips} />}
              {check && <CommitmentVerdict check={check} slips={slips} />}
              {game && input && "hash" in input && (
                <ChainCheck game={game.id} hash={input.hash} salt={input.salt} />
              )}
              {isAsking && <PasteQuestion {...{ questions, linkFor }} />}
              {game && input && explanation && play && headline ? (
                <Result
                  key={game.id}
                  {...{ game, input, explanation, play, headline }}
                  standing={!slips.every(isInHashAlone) ? "miscopied" : isUnproven ? "unproven" : "sound"}
                />
              ) : (
                <>
                  {!isAsking && <FormPrompt form={form} names={fields} />}
                  {game && <WhereToLook game={game} />}
                  {named && game && <GameGuide game={game} />}
                </>
              )}
              {brief && <AnswerBar text={brief} />}
            </Contained>
          </Answer>
        </div>
        {!explanation && (
          <nav aria-label={words.allGames} className="card mt-4 lg:mt-6 print:hidden">
            <h2 className="heading">{words.allGames}</h2>
            <GameLinks games={NAMED_GAMES} current={named} linkFor={linkFor} onPick={goToHeading} />
          </nav>
        )}
        <Announcer text={announced.filter(Boolean).join(". ")} />
      </Page>
    </GameWordsContext>
  );
}
