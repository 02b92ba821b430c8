import type { AnyGame } from "../../engine/games/registry.ts";
import { doubtsOfBet } from "../../engine/model/settlement.ts";
import { payoutOf } from "../../engine/settle.ts";
import { explain } from "../../engine/verify.ts";
import type { Language } from "../../i18n/bilingual.ts";
import { describeSettings } from "../../i18n/describe-settings.ts";
import { FORMATS } from "../../i18n/format.ts";
import { doubtWords } from "../../i18n/messages/doubts.ts";
import { GAME_NAMES } from "../../i18n/messages/game-names.ts";
import { outcomeInFull } from "../../i18n/messages/games.ts";
import { Form } from "../../input/form.ts";
import type { Params } from "../../input/fragment.ts";
import { readBet } from "../../input/read-bet.ts";
import { readPlay } from "../../input/read-play.ts";
import { headlineOf } from "../../reports/headline.ts";
import { said } from "../../reports/statement.ts";
import { toldGame } from "../../reports/told-game.ts";
import type { Answer } from "../answer.ts";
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
  const doubts = doubtsOfBet(trace, settlement);
  const { story, verdict, money } = headlineOf(toldGame(game.id), explanation, play, language);
  const inFull = outcomeInFull(game.id, outcome, language);
  return {
    status: seeds.status,
    json: { outcome, options, ...(settlement && payoutOf(settlement)), doubts, ...seeds.json },
    text: [
      ...seeds.text,
      said(
        said(GAME_NAMES[game.id].name, describeSettings(options, language)).join(" · "),
        said(story, verdict).join(". "),
        money,
        !game.headline && inFull !== story && inFull,
      ),
      doubts.map(({ code, figures }) =>
        doubtWords[language][code](...figures.map(FORMATS[language].multiplier)),
      ),
    ],
  };
}
