/** Draws the report's blocks, on the screen and on paper. It knows no figure and no sentence. */
import type { ReactNode } from "react";
import type { Block, Headline, Item, Section, Sum } from "../../../reports/audit/document.ts";
import { percentOf } from "../../../ui/charts/chart.tsx";
import { CopyButton } from "../../../ui/controls/copy-button.tsx";
import { Fold } from "../../../ui/controls/fold.tsx";
import { HashList, useFirstOf } from "../../../ui/controls/list-views.tsx";
import { Notice } from "../../../ui/controls/notice.tsx";
import { WholeSums } from "../../../ui/controls/whole-sums.tsx";
import { OwnHelpLine } from "../../../ui/pages/help-lines.tsx";
import { FoldedCard } from "../report-card.tsx";
import { act } from "./act.ts";
import { DrawnChart } from "./drawn-chart.tsx";
import { DrawnTable } from "./drawn-table.tsx";
import { LimitField } from "./limit-field.tsx";

function Linked({ text, action }: Item): ReactNode {
  if (!action) return text;
  return (
    <button
      type="button"
      className="link min-h-11 text-left wrap-anywhere print:min-h-6 print:text-ink print:no-underline"
      onClick={() => act(action)}
    >
      {text}
    </button>
  );
}

function DrawnHeadline({ question, title, lines, tone, link, isPartial }: Headline): ReactNode {
  const rest = <WholeSums text={lines.join(" ")} />;
  if (!question)
    return (
      <>
        <h2
          className={`font-bold tracking-tight sm:text-3xl ${isPartial ? "text-xl max-sm:leading-6" : "text-2xl"}`}
        >
          {title}
        </h2>
        <p className={`text-sm wrap-anywhere ${isPartial ? "text-warn" : "text-muted"}`}>{rest}</p>
      </>
    );
  return (
    <>
      <h3 className="text-sm font-semibold text-muted">{question}</h3>
      {tone && tone !== "info" ? (
        <Notice {...{ tone, title }} data-tone={tone}>
          <p className="empty:hidden">{rest}</p>
          {link && (
            <p className="-my-3 font-medium print:hidden">
              <Linked {...link} />
            </p>
          )}
        </Notice>
      ) : (
        <p className="max-sm:text-sm">
          <span className="font-medium">{title}</span> {rest}
        </p>
      )}
    </>
  );
}

/** Each bar starts where the one above it ends, so the sum visibly adds up. */
function DrawnSum({ lines }: Sum): ReactNode {
  return (
    <dl>
      {lines.map(({ text, figure, note, span: [from, to] }) => (
        <div
          key={text}
          className="group grid break-inside-avoid grid-cols-[1fr_auto] gap-x-3 py-1 font-medium last:mt-1 last:border-t last:border-ink last:font-bold"
        >
          <dt className="group-last:before:content-['=_']">{text}</dt>
          <dd>{figure}</dd>
          <dd className="col-span-full text-xs font-normal text-muted">
            <span className="relative my-0.5 block h-2 rounded-xs bg-sunken [print-color-adjust:exact]">
              <span
                className={`absolute inset-y-0 min-w-0.5 rounded-xs group-last:bg-ink ${to < from ? "bg-accent" : "bg-edge"}`}
                style={{ left: percentOf(Math.min(from, to)), width: percentOf(Math.abs(to - from)) }}
              />
            </span>
            {note}
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Items({ items }: { items: readonly Item[] }): ReactNode {
  return (
    <ul>
      {items.map((item, place) => (
        <li
          key={place}
          className={`flex items-center justify-between gap-3 ${item.figure ? "border-t border-line" : "print:hidden"}`}
        >
          <Linked {...item} />
          <span className="font-medium whitespace-nowrap">{item.figure}</span>
        </li>
      ))}
    </ul>
  );
}

function Groups({ groups }: { groups: readonly (readonly Block[])[] }): ReactNode {
  const [shown, more] = useFirstOf(groups, 10);
  return (
    <>
      {shown.map((blocks, place) => (
        <div key={place} className="stack break-inside-avoid gap-1.5 border-t border-line pt-3">
          <Blocks blocks={blocks} />
        </div>
      ))}
      {more}
    </>
  );
}

const TEXT_STYLES = { text: "", note: "text-muted", warning: "font-medium text-warn" };

function drawn(block: Block): ReactNode {
  switch (block.kind) {
    case "headline":
      return <DrawnHeadline {...block} />;
    case "sum":
      return <DrawnSum {...block} />;
    case "table":
      return <DrawnTable {...block} />;
    case "chart":
      return <DrawnChart {...block} />;
    case "limit":
      return <LimitField {...block} />;
    case "groups":
      return <Groups {...block} />;
    case "section":
      return (
        <Fold title={block.title} unfold={block.open === "at-once"} printed>
          <Blocks blocks={block.blocks} />
        </Fold>
      );
    case "codes":
      return (
        <div className="stack gap-2">
          <HashList facts={block.codes} />
          {block.copy && <CopyButton text={block.codes[0]?.[1] ?? ""} label={block.copy} />}
        </div>
      );
    case "control":
      if (block.name === "help") return <OwnHelpLine />;
      return block.lines.map((line, place) => (
        <p key={place} className="hidden text-sm wrap-anywhere print:block">
          {line}
        </p>
      ));
    default:
      return (
        <div className="break-inside-avoid text-sm">
          {block.title && <h3 className="font-semibold">{block.title}</h3>}
          {block.kind === "list" ? (
            <Items {...block} />
          ) : (
            <p className={TEXT_STYLES[block.kind]}>
              <WholeSums text={block.text} />
            </p>
          )}
        </div>
      );
  }
}

/** Folds that follow each other share their borders. */
const WRAPPERS: Partial<Record<Block["kind"], string>> = {
  section: "-mb-3 last:-mb-4 print:mb-0!",
  control: "empty:hidden",
  limit: "-my-1",
  groups: "stack gap-3",
};

export function Blocks({ blocks }: { blocks: readonly Block[] }): ReactNode {
  return blocks.map((block, place) => (
    <div
      key={block.id ?? place}
      className={`min-w-0 ${WRAPPERS[block.kind] ?? ""}`}
      data-testid={block.id}
      data-verdict={block.verdict}
      data-partial={block.kind === "headline" ? block.isPartial : undefined}
    >
      {drawn(block)}
    </div>
  ));
}

export function Card({ id, title, open, blocks }: Section): ReactNode {
  const content = (
    <div className="stack gap-3">
      <Blocks blocks={blocks} />
    </div>
  );
  return open ? (
    <FoldedCard title={title} unfold={open === "if-wide" ? undefined : open === "at-once"} data-testid={id}>
      {content}
    </FoldedCard>
  ) : (
    <section className="card stack gap-3" data-testid={id}>
      <h2 className="heading break-after-avoid">{title}</h2>
      {content}
    </section>
  );
}
