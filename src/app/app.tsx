import { type ReactNode, useEffect } from "react";
import { useLanguage } from "../i18n/language.ts";
import { useRoute } from "../ui/links/route-store.ts";
import { Footer } from "./footer.tsx";
import { Header } from "./header.tsx";
import { MANIFEST_FILES } from "./manifest.ts";
import { pageFor } from "./pages.tsx";
import { UpdateNotice } from "./update-notice.tsx";

export function App(): ReactNode {
  const page = useRoute((route) => route.page);
  const game = useRoute((route) => route.game);
  const language = useLanguage();
  const CurrentPage = pageFor(page);

  useEffect(() => {
    document.documentElement.lang = language;
    const manifest = document.querySelector<HTMLLinkElement>("link[rel=manifest]");
    if (manifest) manifest.href = new URL(MANIFEST_FILES[language], manifest.href).href;
  }, [language]);

  return (
    <div className="flex min-h-dvh flex-col">
      <Header />
      <main className="mx-auto w-full max-w-6xl flex-1 px-3 py-5 sm:px-6 sm:py-8">
        <CurrentPage game={game} />
      </main>
      <Footer />
      <UpdateNotice />
    </div>
  );
}
