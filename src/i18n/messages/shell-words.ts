import { bilingual } from "../bilingual.ts";

/** Goes before "English" on a Spanish page. */
export const ENGLISH_OFFER = "Read this page in";

export const shellWords = bilingual(
  {
    pages: {
      verificar: "Verificar",
      auditoria: "Mi historial",
      simulador: "Cuánto cuesta",
      "estimador-rtp": "Estimador RTP de tragamonedas",
      volatilidad: "Volatilidad de una tragamonedas",
      bono: "Lo que exige un bono",
      historial: "Repasar una semilla",
      cerraduras: "Cerraduras, un juego sin dinero",
      "como-funciona": "Cómo funciona",
    },
    navigation: "Secciones",
    more: "Más",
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
    release: "Versión",
    update: {
      offer: "Hay una versión nueva de Cotejo.",
      afterRound: "Podrás actualizar al acabar la ronda.",
      afterAudit: "Recarga la página cuando acabes con tu auditoría.",
      take: "Actualizar",
      later: "Más tarde",
    },
    offlineCopy: "Descargar Cotejo en un solo archivo",
    offlineHelp: "Funciona desde tu disco, sin conexión.",
    checkCopy: "Comprobar la descarga",
    hashIs: "Su SHA-256 es:",
    notFetched: "No se ha podido descargar: no hay conexión con el sitio. Prueba otra vez cuando vuelva.",
    isReadyOffline: "Este navegador ya puede abrir Cotejo sin conexión.",
    isOfflineCopy: "Estás usando la copia en un solo archivo, que no necesita conexión.",
  },
  {
    pages: {
      verificar: "Check a\u00a0bet",
      auditoria: "My history",
      simulador: "What\u00a0it costs",
      "estimador-rtp": "Slot RTP estimator",
      volatilidad: "A slot's volatility",
      bono: "What a bonus asks",
      historial: "Replay a seed",
      cerraduras: "Locks, a game with no money",
      "como-funciona": "How it works",
    },
    navigation: "Sections",
    more: "More",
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
    release: "Release",
    update: {
      offer: "There is a new release of Cotejo.",
      afterRound: "You can update once the round ends.",
      afterAudit: "Reload the page when you have finished with your audit.",
      take: "Update",
      later: "Later",
    },
    offlineCopy: "Download Cotejo as one file",
    offlineHelp: "It runs from your disk, with no connection.",
    checkCopy: "Check the download",
    hashIs: "Its SHA-256 is:",
    notFetched: "It could not be downloaded: the site is out of reach. Try again once you are connected.",
    isReadyOffline: "This browser can now open Cotejo with no connection.",
    isOfflineCopy: "You are using the single-file copy, which needs no connection.",
  },
);
