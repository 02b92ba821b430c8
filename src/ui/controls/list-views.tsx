import { type ReactNode, useState } from "react";
import { useFormat, useWords } from "../../i18n/language.ts";
import { formWords } from "../../i18n/messages/form-words.ts";

export function TextList({
  items,
  ordered = false,
}: {
  items: readonly string[];
  ordered?: boolean;
}): ReactNode {
  const List = ordered ? "ol" : "ul";
  return (
    <List className={`space-y-1.5 pl-5 marker:text-muted ${ordered ? "list-decimal" : "list-disc"}`}>
      {items.map((item, place) => (
        <li key={place}>{item}</li>
      ))}
    </List>
  );
}

export type Fact = readonly [name: string, value: ReactNode];

/** Long values, such as hashes, each under its name. */
export function HashList({ facts }: { facts: readonly Fact[] }): ReactNode {
  return (
    <dl className="space-y-1.5">
      {facts.map(([name, value]) => (
        <div key={name}>
          <dt className="text-xs text-muted">{name}</dt>
          <dd className="hash whitespace-break-spaces">{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Figures side by side. */
export function Stats({ facts }: { facts: readonly Fact[] }): ReactNode {
  return (
    <dl className="flex flex-wrap gap-2">
      {facts.map(([name, value]) => (
        <div
          key={name}
          className="flex min-w-fit flex-1 basis-28 flex-col justify-between rounded-xl bg-sunken px-3 py-2"
        >
          <dt className="max-w-min min-w-full text-xs text-muted">{name}</dt>
          <dd className="text-lg font-semibold wrap-anywhere">{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The first items of a long list, and the button that brings more; on paper, a line that says so. */
export function useFirstOf<T>(items: readonly T[], batch: number): [shown: readonly T[], more: ReactNode] {
  const [count, setCount] = useState(batch);
  const words = useWords(formWords);
  const format = useFormat();
  const more = items.length > count && (
    <>
      <p className="note hidden print:block">{words.cutInPrint(format.number(items.length - count))}</p>
      <button type="button" className="button self-start print:hidden" onClick={() => setCount(count * 3)}>
        {words.showMore(format.number(items.length - count))}
      </button>
    </>
  );
  return [items.slice(0, count), more];
}
