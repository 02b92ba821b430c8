import { bilingual } from "../bilingual.ts";

/** Shown on a Spanish page. */
export const ENGLISH_OFFER = "Read this page in English";

export const shellWords = bilingual(
  {
    pages: {
      verificar: "Verificar",
      historial: "Historial",
      auditoria: "Auditoría",
      "estimador-rtp": "Estimador RTP",
      simulador: "Simulador",
      cerraduras: "Cerraduras",
      "como-funciona": "Cómo funciona",
    },
    navigation: "Secciones",
    skip: "Saltar al contenido",
    otherLanguage: "English",
    loading: "Cargando…",
    notFound: "Esta página no existe",
    notFoundHelp: "Puede que el enlace se haya cortado al copiarlo.",
    goHome: "Ir al verificador",
    failed: "Esta parte no se ha podido mostrar",
    failedHelp:
      "Si te has quedado sin conexión, las secciones ya cargadas siguen funcionando; recarga cuando vuelva. Tus datos siguen en la dirección de la página.",
    reload: "Recargar",
    independent:
      "Cotejo es independiente de Stake y de cualquier otro operador. Todo se calcula en tu navegador: no enviamos nada a nadie.",
    pastOnly:
      "Solo recalcula apuestas pasadas. Nada puede predecir una apuesta, y los «predictores» son una estafa. Un juego limpio sigue teniendo ventaja para la casa.",
    adults:
      "El juego es solo para mayores de edad. Si te está haciendo daño, hay ayuda gratuita y confidencial:",
    help: [
      { name: "Gambling Therapy (en español)", url: "https://www.gamblingtherapy.org/es/" },
      { name: "FEJAR (España)", url: "https://fejar.org/" },
    ],
    release: "Versión",
    update: {
      offer: "Hay una versión nueva de Cotejo.",
      afterRound: "Podrás actualizar al acabar la ronda.",
      afterAudit: "Recarga la página cuando acabes con tu auditoría.",
      take: "Actualizar",
      later: "Más tarde",
    },
    offlineCopy: "Descargar Cotejo en un solo archivo",
    offlineHelp: "Funciona desde tu disco, sin conexión. Su SHA-256:",
    isOfflineCopy: "Estás usando la copia en un solo archivo, que no necesita conexión.",
  },
  {
    pages: {
      verificar: "Verify",
      historial: "Replay",
      auditoria: "Audit",
      "estimador-rtp": "RTP estimator",
      simulador: "Simulator",
      cerraduras: "Locks",
      "como-funciona": "How it works",
    },
    navigation: "Sections",
    skip: "Skip to content",
    otherLanguage: "Español",
    loading: "Loading…",
    notFound: "There is no such page",
    notFoundHelp: "The link may have been cut short when it was copied.",
    goHome: "Go to the verifier",
    failed: "This part could not be shown",
    failedHelp:
      "If you have lost your connection, the sections already loaded still work; reload once it is back. What you typed is still in the page's address.",
    reload: "Reload",
    independent:
      "Cotejo is independent of Stake and of every other operator. Everything is worked out in your browser: we send nothing to anyone.",
    pastOnly:
      "It recomputes past bets only. Nothing can predict a bet, and “predictors” are scams. A fair game still has a house edge.",
    adults: "Gambling is for adults only. If it is doing you harm, there is free, confidential help:",
    help: [
      { name: "Gambling Therapy", url: "https://www.gamblingtherapy.org/" },
      { name: "Gamblers Anonymous", url: "https://www.gamblersanonymous.org/" },
    ],
    release: "Release",
    update: {
      offer: "There is a new release of Cotejo.",
      afterRound: "You can update once the round ends.",
      afterAudit: "Reload the page when you have finished with your audit.",
      take: "Update",
      later: "Later",
    },
    offlineCopy: "Download Cotejo as one file",
    offlineHelp: "It runs from your disk, with no connection. Its SHA-256:",
    isOfflineCopy: "You are using the single-file copy, which needs no connection.",
  },
);
