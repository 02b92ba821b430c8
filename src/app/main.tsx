import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { asLanguage } from "../i18n/language.ts";
import { followAddress, useRoute } from "../ui/links/route.ts";
import { prefetchWhenIdle } from "../ui/pages/deferred.tsx";
import { App } from "./app.tsx";
import "./styles.css";
import { suggestLanguage } from "../i18n/language.ts";
import { rememberSections } from "./sections.ts";

useRoute.subscribe(({ params }) => {
  const language = asLanguage(params.lang);
  if (language) suggestLanguage(language);
});
rememberSections();
followAddress();

document.getElementById("not-started")?.remove();
createRoot(document.getElementById("root") as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
prefetchWhenIdle();
