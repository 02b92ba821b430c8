import { bilingual } from "../bilingual.ts";

export const taskWords = bilingual(
  {
    progress: "Progreso",
    cancel: "Cancelar",
    resume: "Continuar",
    failed:
      "El cálculo se ha interrumpido por un fallo del navegador, quizá por falta de memoria. No hay un resultado completo.",
    decimalMark: "Decimales en tu hoja de cálculo",
    marks: { ",": "Coma (0,25)", ".": "Punto (0.25)" },
    inApp:
      "Parece que estás dentro de otra aplicación, donde descargar o imprimir puede no hacer nada. Si pasa, elige «Abrir en el navegador» en su menú.",
    exporting: "Preparando el archivo…",
    exportFailed: "No se ha podido preparar el archivo. Inténtalo otra vez.",
  },
  {
    progress: "Progress",
    cancel: "Cancel",
    resume: "Continue",
    failed:
      "The work was cut short by a browser failure, perhaps for lack of memory. There is no complete result.",
    decimalMark: "Decimals in your spreadsheet",
    marks: { ",": "Comma (0,25)", ".": "Point (0.25)" },
    inApp:
      "You seem to be inside another app, where downloading or printing may do nothing. If so, choose “Open in browser” from its menu.",
    exporting: "Preparing the file…",
    exportFailed: "The file could not be prepared. Try again.",
  },
);
