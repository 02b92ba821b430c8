import type { ComponentType, ReactNode } from "react";
import { VerifierPage } from "../features/verifier/verifier-page.tsx";
import { useWords } from "../i18n/language.ts";
import { shellWords } from "../i18n/messages/shell-words.ts";
import type { PageId } from "../input/route.ts";
import { linkTo } from "../input/route.ts";
import { Link } from "../ui/links/link.tsx";
import { contained, deferred } from "../ui/pages/deferred.tsx";
import { Page, type PageProps } from "../ui/pages/page.tsx";

/** Only the verifier is in the first load. */
const PAGES: Record<PageId, ComponentType<PageProps>> = {
  verificar: contained(VerifierPage),
  historial: deferred(async () => (await import("../features/replay/replay-page.tsx")).ReplayPage),
  auditoria: deferred(async () => (await import("../features/audit/audit-page.tsx")).AuditPage),
  "estimador-rtp": deferred(
    async () => (await import("../features/estimator/estimator-page.tsx")).EstimatorPage,
  ),
  simulador: deferred(async () => (await import("../features/simulator/simulator-page.tsx")).SimulatorPage),
  volatilidad: deferred(
    async () => (await import("../features/simulator/volatility-page.tsx")).VolatilityPage,
  ),
  bono: deferred(async () => (await import("../features/simulator/bonus-page.tsx")).BonusPage),
  predictores: deferred(
    async () => (await import("../features/predictors/predictors-page.tsx")).PredictorsPage,
  ),
  cerraduras: deferred(async () => (await import("../features/locks/locks-page.tsx")).LocksPage),
  "como-funciona": deferred(async () => (await import("../features/guide/guide-page.tsx")).GuidePage),
};

function NotFoundPage(): ReactNode {
  const words = useWords(shellWords);
  return (
    <Page title={words.notFound} lead={words.notFoundHelp}>
      <Link className="button button-primary" to={linkTo("verificar")}>
        {words.goHome}
      </Link>
    </Page>
  );
}

export function pageFor(id: string): ComponentType<PageProps> {
  return Object.hasOwn(PAGES, id) ? PAGES[id as PageId] : NotFoundPage;
}
