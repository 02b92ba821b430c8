import type { ReactNode } from "react";
import { MAX_NONCE } from "../../engine/fairness/inputs.ts";
import type { AnyGame } from "../../engine/games/registry.ts";
import { choiceEntries } from "../../engine/model/choices.ts";
import { checkOptions } from "../../engine/model/options.ts";
import { useWords } from "../../i18n/language.ts";
import { formWords } from "../../i18n/messages/form-words.ts";
import { verifierWords } from "../../i18n/messages/verifier-words.ts";
import { Form } from "../../input/form.ts";
import { answering } from "../../input/questions.ts";
import { readNonce } from "../../input/read-seeds.ts";
import { pickParams } from "../../input/route.ts";
import { bind, bindOwn, CommitmentField, OptionFields, SeedPairFields } from "../../ui/bet/link-fields.tsx";
import { SeedField, TextField } from "../../ui/controls/field.tsx";
import { Icon } from "../../ui/controls/icon.tsx";
import { editParams } from "../../ui/links/route-store.ts";

/** Moves that answer one bet's cards or flips mean nothing in another. A ticket of tiles or chips may well be the same. */
function movesOf(game: AnyGame | undefined): string[] {
  const specs = game ? choiceEntries(game.choices(checkOptions<object>(game.options, {}))) : [];
  const isTurnByTurn = game?.review || specs.some(([, spec]) => spec.kind === "list" && spec.repeats);
  return isTurnByTurn ? specs.map(([name]) => name) : [];
}

function NonceField({ form, game }: { form: Form; game: AnyGame | undefined }): ReactNode {
  const { fields } = useWords(formWords);
  const words = useWords(verifierWords);
  const nonce = new Form(form.params).read("nonce", readNonce);
  const goTo = (text: string): void =>
    editParams({ ...answering("nonce", text), ...pickParams({}, movesOf(game)) });
  const stepper = (step: 1 | -1): ReactNode => (
    <button
      type="button"
      className="button px-3"
      aria-label={step > 0 ? words.next : words.previous}
      title={step > 0 ? words.next : words.previous}
      disabled={nonce === undefined || nonce === (step > 0 ? MAX_NONCE : 0)}
      onClick={() => goTo(String((nonce ?? 0) + step))}
    >
      <Icon name={step > 0 ? "right" : "left"} />
    </button>
  );
  return (
    <TextField
      label={fields.nonce}
      help={words.nonceHelp}
      inputMode="numeric"
      {...bind(form, "nonce")}
      onText={goTo}
      after={
        <>
          {stepper(-1)}
          {stepper(1)}
        </>
      }
    />
  );
}

export function BetFields({ form, game }: { form: Form; game: AnyGame | undefined }): ReactNode {
  const { fields } = useWords(formWords);
  const words = useWords(verifierWords);
  if (game?.round) {
    const { defaultSalt } = game.round;
    return (
      <>
        <SeedField label={fields.hash} {...bindOwn(form, "hash")} />
        <SeedField
          label={fields.salt}
          help={defaultSalt ? words.saltHelp : words.zooSaltHelp}
          {...bind(form, "salt", defaultSalt)}
        />
      </>
    );
  }
  return (
    <>
      {game && <OptionFields form={form} game={game} />}
      <SeedPairFields form={form} />
      <NonceField {...{ form, game }} />
      <CommitmentField form={form} />
    </>
  );
}
