import type { AnyGame } from "../../engine/games/registry.ts";
import { doubtsOfBet } from "../../engine/model/settlement.ts";
import { payoutOf } from "../../engine/settle.ts";
import { explain } from "../../engine/verify.ts";
import type { Language } from "../../i18n/bilingual.ts";
import { describeSettings } from "../../i18n/describe-settings.ts";
import { formatOfGame, gameWithWords, outcomeInFull } from "../../i18n/games/all-game-words.ts";
import { GAME_NAMES } from "../../i18n/games/game-names.ts";
import { payoutWords } from "../../i18n/messages/payout-words.ts";
import { Form } from "../../input/form.ts";
import { readBet } from "../../input/read-bet.ts";
import { readPlay } from "../../input/read-play.ts";
import type { Params } from "../../input/route.ts";
import { headlineOf } from "../../reports/headline.ts";
import { reviewInWords, reviewOfPlay } from "../../reports/review-in-words.ts";
import { nonEmpty } from "../../reports/statement.ts";
import type { Answer } from "../give-answer.ts";
import { accepted, checkPlay, judgeSeeds, withoutPresets } from "../read-flags.ts";

export function verifyBet(game: AnyGame, flags: Params, language: Language): Answer {
  const form = new Form(flags);
  const { input, slips } = readBet(form, game);
  accepted(form, true);
  const seeds = judgeSeeds(flags, slips, language);
  const explanation = explain(game.id, accepted(form, input));
  const { outcome, options, trace } = explanation;
  const play = readPlay(withoutPresets(flags, game.choices(options)), game, explanation);
  checkPlay(play, flags);

  const { settlement } = play;
  const format = formatOfGame(game.id, language);
  const doubts = doubtsOfBet(trace, settlement);
  const { story, verdict, money } = headlineOf(gameWithWords(game.id), explanation, play, language);
  const inFull = outcomeInFull(game.id, outcome, language);
  const review = reviewOfPlay(game, outcome, play);
  const reviewed = reviewInWords(gameWithWords(game.id), outcome, play, language);
  return {
    status: seeds.status,
    json: {
      outcome,
      options,
      ...(settlement && payoutOf(settlement)),
      doubts,
      decisions: review?.decisions,
      ...seeds.json,
    },
    text: [
      ...seeds.text,
      nonEmpty(
        nonEmpty(GAME_NAMES[game.id].name, describeSettings(options, format)).join(" · "),
        nonEmpty(story, verdict).join(". "),
        money,
        !game.headline && inFull !== story && inFull,
      ),
      doubts.map(format.doubt),
      reviewed.length > 0
        ? [...reviewed, `${payoutWords[language].review.unit} ${payoutWords[language].review.stillLoses}`]
        : [],
    ],
  };
}
