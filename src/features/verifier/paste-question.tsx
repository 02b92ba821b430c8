import type { ReactNode } from "react";
import { CHAIN_GAMES } from "../../engine/fairness/chains.ts";
import type { GameId } from "../../engine/games/registry.ts";
import { inert } from "../../engine/inert.ts";
import { GAME_NAMES, isGameId, NAMED_GAMES } from "../../i18n/games/game-names.ts";
import { useGameFormat, useWords } from "../../i18n/language.ts";
import { questionWords } from "../../i18n/messages/question-words.ts";
import { capitalise } from "../../i18n/text.ts";
import { answering, askKey, NONE_OF_THESE } from "../../input/questions.ts";
import type { Params, Route } from "../../input/route.ts";
import { GameLinks } from "../../ui/bet/game-links.tsx";
import { inputOf } from "../../ui/controls/field.tsx";
import { Fold } from "../../ui/controls/fold.tsx";
import { editParams, openRoute, useRoute } from "../../ui/links/route-store.ts";
import { goToAnswer } from "../../ui/pages/answer-area.tsx";
import type { Question } from "./open-questions.ts";

/** An option with more values than this is typed. */
const MOST_BUTTONS = 30;

type LinkFor = (game: string) => Route;

/** The button that was pressed is about to go, so the focus moves to whatever comes next. */
function answer(edit: Params): void {
  editParams(edit);
  goToAnswer();
}

function typeByHand(field: string): void {
  editParams(answering(field, undefined));
  inputOf(field)?.focus();
}

/** A value that is typed is already in its field. One from a list is asked for again. */
function changeProposal({ field, proposal = "", values }: Question): void {
  if (field === "game" || values) {
    const offers = values ? [proposal, NONE_OF_THESE] : [NONE_OF_THESE];
    answer({ [field]: undefined, [askKey(field)]: offers.join("\n") });
    return;
  }
  const input = inputOf(field);
  input?.focus();
  input?.select();
}

function useValueInWords(): (question: Question, value: string) => ReactNode {
  const format = useGameFormat();
  return ({ field, values }, value) => {
    if (field === "game" && isGameId(value)) return GAME_NAMES[value].name;
    return values ? capitalise(format.term(value)) : <span className="hash">{inert(value)}</span>;
  };
}

function Choices({ legend, children }: { legend: string; children: ReactNode }): ReactNode {
  return (
    <fieldset className="min-w-0">
      <legend className="mb-2 font-semibold">{legend}</legend>
      <div className="flex flex-wrap gap-2">{children}</div>
    </fieldset>
  );
}

function Choice({ onPick, children }: { onPick(): void; children: ReactNode }): ReactNode {
  return (
    <button type="button" className="button min-w-11" onClick={onPick}>
      {children}
    </button>
  );
}

function WhichGame({ offers, linkFor }: { offers: readonly string[]; linkFor: LinkFor }): ReactNode {
  const words = useWords(questionWords);
  const everyGame = (
    <GameLinks games={NAMED_GAMES} current={undefined} linkFor={linkFor} onPick={goToAnswer} />
  );
  return (
    <div>
      <Choices legend={words.ask.game}>
        {offers.map((game) => (
          <Choice key={game} onPick={() => openRoute(linkFor(game))}>
            {GAME_NAMES[game as GameId].name}
          </Choice>
        ))}
      </Choices>
      {offers.length === 0 ? (
        everyGame
      ) : (
        <div className="mt-3 -mb-3">
          <Fold title={words.otherGame}>
            <div>{everyGame}</div>
          </Fold>
        </div>
      )}
    </div>
  );
}

function WhatIsThisCode({ code, linkFor }: { code: string; linkFor: LinkFor }): ReactNode {
  const { askCode, codeHelp, codeIs } = useWords(questionWords);
  const { server } = useRoute().params;
  const asHash = {
    ...answering("commitment", code),
    ...answering("code", undefined),
    server: server === code ? undefined : server,
  };
  return (
    <Choices legend={askCode}>
      <p className="hash w-full">{inert(code)}</p>
      <p className="note w-full">{codeHelp}</p>
      <Choice onPick={() => answer(answering("server", code))}>{codeIs.server}</Choice>
      <Choice onPick={() => answer(asHash)}>{codeIs.commitment}</Choice>
      {CHAIN_GAMES.map((game) => (
        <Choice key={game} onPick={() => openRoute(linkFor(game))}>
          {codeIs.round(GAME_NAMES[game].name)}
        </Choice>
      ))}
    </Choices>
  );
}

function WhichValue(question: Question): ReactNode {
  const words = useWords(questionWords);
  const { fields } = useGameFormat();
  const inWords = useValueInWords();
  const { field, offers, values, preset } = question;
  const isListed = values !== undefined && values.length <= MOST_BUTTONS;
  const shown = isListed ? values : [...new Set([...offers, ...(preset ? [preset] : [])])];
  return (
    <Choices
      legend={values ? words.askSetting(fields[field] ?? field) : words.ask[field as keyof typeof words.ask]}
    >
      {field === "commitment" && <p className="note w-full">{words.commitmentHelp}</p>}
      {shown.map((value) => (
        <Choice key={value} onPick={() => answer(answering(field, value))}>
          {inWords(question, value)}
        </Choice>
      ))}
      {!isListed && (
        <Choice onPick={() => typeByHand(field)}>{values ? words.otherValue : words.none}</Choice>
      )}
    </Choices>
  );
}

/** Each has one likely value, so one tap confirms them all. */
function Proposals({ questions }: { questions: readonly Question[] }): ReactNode {
  const words = useWords(questionWords);
  const { fields } = useGameFormat();
  const inWords = useValueInWords();
  const confirmed = questions.map(({ field, proposal }) =>
    answering(field, field === "game" ? undefined : proposal),
  );
  return (
    <Choices legend={words.proposed}>
      <ul className="w-full">
        {questions.map((question) => {
          const { field, proposal = "" } = question;
          return (
            <li key={field} className="flex items-center gap-3 border-t border-line py-0.5">
              <p className="min-w-0 flex-1">
                <span className="note">{fields[field]}:</span> <strong>{inWords(question, proposal)}</strong>
              </p>
              <button
                type="button"
                className="link min-h-11 text-sm"
                aria-label={`${words.change}: ${fields[field]}`}
                onClick={() => changeProposal(question)}
              >
                {words.change}
              </button>
            </li>
          );
        })}
      </ul>
      <button
        type="button"
        className="button button-primary"
        onClick={() => answer(Object.assign({}, ...confirmed))}
      >
        {words.yes}
      </button>
    </Choices>
  );
}

/** Stands in the result's place until the player has settled what a paste left open. */
export function PasteQuestion({
  questions,
  linkFor,
}: {
  questions: readonly Question[];
  linkFor: LinkFor;
}): ReactNode {
  const words = useWords(questionWords);
  const proposals = questions.filter(({ proposal }) => proposal);
  function asked(question: Question): ReactNode {
    const { field, offers } = question;
    if (field === "game") return <WhichGame key={field} {...{ offers, linkFor }} />;
    if (field === "code") return <WhatIsThisCode key={field} code={offers[0] ?? ""} linkFor={linkFor} />;
    return <WhichValue key={field} {...question} />;
  }
  return (
    <section className="card stack border-accent" data-testid="paste-question">
      <h2 className="note -mb-2">{words.title}</h2>
      {questions.filter(({ proposal }) => !proposal).map(asked)}
      {proposals.length > 0 && <Proposals questions={proposals} />}
    </section>
  );
}
