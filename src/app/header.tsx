import type { ReactNode } from "react";
import { keysOf } from "../engine/lists.ts";
import { chooseLanguage, useLanguage, useWords } from "../i18n/language.ts";
import { shellWords } from "../i18n/messages/shell.ts";
import type { PageId } from "../input/fragment.ts";
import { fragmentOf, linkTo } from "../input/fragment.ts";
import { editParams, useRoute } from "../ui/links/route.ts";
import icon from "./icon.svg?inline";
import { PAGES } from "./pages.tsx";
import { useSections } from "./sections.ts";

function Tab({ page }: { page: PageId }): ReactNode {
  const words = useWords(shellWords);
  const isCurrent = useRoute((route) => route.page === page);
  const last = useSections((sections) => sections[page]);
  return (
    <a
      href={last ? fragmentOf(last) : linkTo(page)}
      aria-current={isCurrent ? "page" : undefined}
      className="flex min-h-11 items-center justify-center rounded-lg text-center text-sm font-medium text-muted hover:bg-sunken aria-[current]:bg-accent-soft aria-[current]:font-semibold aria-[current]:text-accent sm:px-3"
    >
      {words.pages[page]}
    </a>
  );
}

export function Header(): ReactNode {
  const words = useWords(shellWords);
  const other = useLanguage() === "es" ? "en" : "es";

  function switchLanguage(): void {
    if (useRoute.getState().params.lang) editParams({ lang: other });
    chooseLanguage(other);
  }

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
      <div className="mx-auto flex max-w-6xl flex-wrap items-center justify-between gap-x-6 px-3 py-1.5 sm:px-6">
        <a
          href={linkTo("verificar")}
          className="flex min-h-11 items-center gap-2 text-xl font-bold tracking-tight"
        >
          <img src={icon} alt="" className="size-7" />
          Cotejo
        </a>
        <button
          type="button"
          lang={other}
          className="link min-h-11 px-1 text-sm lg:order-last"
          onClick={switchLanguage}
        >
          {words.otherLanguage}
        </button>
        <nav
          aria-label={words.navigation}
          className="grid w-full grid-cols-3 gap-x-1 sm:flex lg:w-auto lg:flex-1"
        >
          {keysOf(PAGES).map((page) => (
            <Tab key={page} page={page} />
          ))}
        </nav>
      </div>
    </header>
  );
}
