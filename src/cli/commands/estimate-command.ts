import { estimate } from "../../engine/estimator/estimate.ts";
import { FORMATS } from "../../i18n/format.ts";
import { estimatorWords } from "../../i18n/messages/estimator-words.ts";
import { Form } from "../../input/form.ts";
import { readFigures } from "../../input/read-estimate.ts";
import type { Params } from "../../input/route.ts";
import { nonEmpty } from "../../reports/statement.ts";
import { EXIT } from "../exit.ts";
import type { Answer, Style } from "../give-answer.ts";
import { csvOfRecord } from "../give-answer.ts";
import { accepted } from "../read-flags.ts";

export function estimateCost(flags: Params, { language, mark }: Style): Answer {
  const form = new Form(flags);
  const result = estimate(accepted(form, readFigures(form)));
  const { handle, expectedReturn, expectedLoss } = result;
  const words = estimatorWords[language];
  const { cents } = FORMATS[language];
  const sums = Object.entries({ handle, expectedReturn, expectedLoss }).map(([name, sum]) => [
    name,
    Number(sum),
  ]);
  return {
    status: EXIT.fine,
    json: result,
    csv: csvOfRecord(Object.fromEntries(sums), mark),
    text: [
      nonEmpty(
        words.summary(cents(handle), cents(expectedLoss)),
        result.lossUnderACent && words.underACent,
        `${words.expectedReturn}: $${cents(expectedReturn)}`,
      ),
    ],
  };
}
