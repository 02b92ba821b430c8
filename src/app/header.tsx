import type { ReactNode } from "react";
import { useWords } from "../i18n/language.ts";
import { shellWords } from "../i18n/messages/shell-words.ts";
import type { PageId } from "../input/route.ts";
import { linkTo, PAGE_IDS } from "../input/route.ts";
import { Icon } from "../ui/controls/icon.tsx";
import { Link } from "../ui/links/link.tsx";
import { useRoute } from "../ui/links/route-store.ts";
import icon from "./icon.svg?inline";
import { LanguageSwitch } from "./language-switch.tsx";
import { useSections } from "./sections.ts";

/** One for each thing that people come for. The other pages are in the menu. */
const TABS: readonly PageId[] = ["verificar", "auditoria", "simulador"];

const ITEM =
  "flex min-h-11 items-center rounded-lg text-sm leading-tight font-medium hover:bg-sunken aria-[current]:bg-accent-soft aria-[current]:text-accent";

function SectionLink({ page, className }: { page: PageId; className: string }): ReactNode {
  const words = useWords(shellWords);
  const isCurrent = useRoute((route) => route.page === page);
  const last = useSections((sections) => sections[page]);
  return (
    <Link
      to={last ?? linkTo(page, page === "historial" ? "dice" : undefined)}
      aria-current={isCurrent ? "page" : undefined}
      className={`${ITEM} ${className}`}
    >
      {words.pages[page]}
    </Link>
  );
}

/** A `details`, so that it opens before the script has come. */
function Menu(): ReactNode {
  const words = useWords(shellWords);
  return (
    <details
      className="group relative"
      onKeyDown={({ key, currentTarget }) => {
        if (key !== "Escape" || !currentTarget.open) return;
        currentTarget.querySelector("summary")?.focus();
        currentTarget.open = false;
      }}
      onBlur={({ relatedTarget, currentTarget }) => {
        if (relatedTarget && !currentTarget.contains(relatedTarget)) currentTarget.open = false;
      }}
      onClick={({ target, currentTarget }) => {
        if (target instanceof HTMLAnchorElement) currentTarget.open = false;
      }}
    >
      {/* While the menu is open this covers the page, so that a touch anywhere else closes it. */}
      <summary className="flex size-11 list-none items-center justify-center gap-1.5 rounded-lg text-sm font-medium group-open:bg-sunken group-open:before:fixed group-open:before:inset-0 group-open:before:z-20 sm:w-auto sm:px-3 [&::-webkit-details-marker]:hidden">
        <Icon name="menu" />
        <span className="max-sm:sr-only">{words.more}</span>
      </summary>
      <div className="card absolute top-12 right-0 z-20 w-64 max-w-[calc(100vw-0.5rem)] p-1.5! shadow-lg">
        {PAGE_IDS.filter((page) => !TABS.includes(page)).map((page) => (
          <SectionLink key={page} page={page} className="px-3" />
        ))}
      </div>
    </details>
  );
}

export function Header(): ReactNode {
  const words = useWords(shellWords);
  return (
    <header className="border-b border-line bg-surface print:hidden">
      {/* A button, because a link to a fragment would replace the page's state. */}
      <button
        type="button"
        className="button fixed top-2 left-2 z-10 not-focus:pointer-events-none not-focus:opacity-0"
        onClick={() => document.querySelector("h1")?.focus()}
      >
        {words.skip}
      </button>
      <nav
        aria-label={words.navigation}
        className="mx-auto flex max-w-6xl items-center max-[20rem]:flex-wrap px-1 py-1.5 sm:gap-1 sm:px-4"
      >
        <Link
          to={linkTo("verificar")}
          className="flex min-h-11 shrink-0 items-center gap-2 px-2 text-xl font-bold tracking-tight md:mr-4"
        >
          <img src={icon} alt="" width={28} height={28} />
          <span className="max-sm:sr-only">Cotejo</span>
        </Link>
        {TABS.map((page) => (
          <SectionLink
            key={page}
            page={page}
            className="justify-center px-1 text-center max-[20rem]:order-1 max-sm:flex-1 sm:px-3"
          />
        ))}
        <LanguageSwitch />
        <Menu />
        {/* On a zoomed phone, the sections take a second row. */}
        <span className="basis-full min-[20rem]:hidden" />
      </nav>
    </header>
  );
}
