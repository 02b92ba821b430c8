import type { ReactNode } from "react";
import { useWords } from "../i18n/language.ts";
import { shellWords } from "../i18n/messages/shell-words.ts";
import type { PageId } from "../input/route.ts";
import { linkTo, PAGE_IDS } from "../input/route.ts";
import { Link } from "../ui/links/link.tsx";
import { useRoute } from "../ui/links/route-store.ts";
import icon from "./icon.svg?inline";
import { LanguageSwitch } from "./language-switch.tsx";
import { useSections } from "./sections.ts";

function Tab({ page }: { page: PageId }): ReactNode {
  const words = useWords(shellWords);
  const isCurrent = useRoute((route) => route.page === page);
  const last = useSections((sections) => sections[page]);
  return (
    <Link
      to={last ?? linkTo(page, page === "historial" ? "dice" : undefined)}
      aria-current={isCurrent ? "page" : undefined}
      className="flex min-h-11 items-center justify-center rounded-lg text-center text-sm font-medium text-muted hover:bg-sunken aria-[current]:bg-accent-soft aria-[current]:font-semibold aria-[current]:text-accent sm:px-3"
    >
      {words.pages[page]}
    </Link>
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
      <div className="relative mx-auto flex max-w-6xl flex-wrap items-center gap-x-6 px-3 py-1.5 sm:px-6">
        <Link
          to={linkTo("verificar")}
          className="flex min-h-11 items-center gap-2 text-xl font-bold tracking-tight"
        >
          <img src={icon} alt="" width={28} height={28} />
          Cotejo
        </Link>
        <LanguageSwitch />
        <nav
          aria-label={words.navigation}
          className="grid w-full grid-cols-4 gap-x-1 sm:flex lg:w-auto lg:flex-1"
        >
          {PAGE_IDS.map((page) => (
            <Tab key={page} page={page} />
          ))}
        </nav>
      </div>
    </header>
  );
}
