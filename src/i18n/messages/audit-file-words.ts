import type { FileProblem } from "../../engine/audit/reading/files/file-report.ts";
import { bilingual } from "../bilingual.ts";

/** The limits on a file's size, on all files' together, on a record's depth and on its sums, each as text. */
export type Limits = Record<"megabytes" | "gigabytes" | "levels" | "sum", string>;

type Problems = Record<FileProblem, (name: string, limits: Limits) => string>;

/** The audit's files: adding them, what can be wrong with them, and keeping them. */
export const fileWords = bilingual(
  {
    title: "Tus archivos",
    pick: "Elige los archivos o un zip, o suéltalos aquí",
    pickFolder: "Elegir una carpeta",
    pickMore: "Más archivos",
    folderToo: "Una carpeta",
    count: (count: string) => `Archivos cargados: ${count}. Añadir o quitar`,
    records: (count: string) => `· apuestas: ${count}`,
    transfers: (count: string) => `· movimientos: ${count}`,
    unread: "· sin leer",
    remove: (name: string) => `Quitar ${name}`,
    removeUseless: "Quitar los que no dan apuestas",
    clear: "Empezar de nuevo",
    clearKept: "Se borrarán también los archivos guardados en este dispositivo. Las semillas se conservan.",
    mended: "· cortado; otro archivo lo trae entero",
    warnings: (count: string) => `Avisos sobre los archivos: ${count}`,
    likewise: (count: string, names: string) => `Lo mismo pasa con ${count} archivos más: ${names}.`,
    problems: {
      empty: (name) => `«${name}» está vacío. Descárgalo otra vez.`,
      "no-bets": (name) => `«${name}» no contiene ninguna apuesta.`,
      "own-report": (name) => `«${name}» es un informe de Cotejo, no un archivo de apuestas: no se cuenta.`,
      truncated: (name) => `«${name}» está cortado o dañado. Descarga ese día otra vez y añádelo.`,
      foreign: (name) =>
        `«${name}» no es un archivo de apuestas en JSON, ni un CSV de depósitos o retiros: no contiene nada que sepamos leer. Si son semillas, su texto va aparte, en las semillas reveladas.`,
      unreadable: (name) => `No se ha podido abrir «${name}». Elígelo otra vez.`,
      "bad-package": (name) =>
        `«${name}» está dañado o cortado, y no se cuenta nada de lo que no se ha podido descomprimir intacto. Descárgalo o comprímelo otra vez.`,
      password: (name) => `«${name}» lleva contraseña. Extráelo con ella y añade lo que salga.`,
      "split-zip": (name) =>
        `«${name}» es una parte de un zip dividido. Extrae todas las partes juntas y añade lo que salga.`,
      tar: (name) => `«${name}» es un archivo tar, que no abrimos. Extráelo y añade lo que salga.`,
      xz: (name) => `«${name}» está comprimido con xz, que no abrimos. Extráelo y añade lo que salga.`,
      bzip2: (name) => `«${name}» está comprimido con bzip2, que no abrimos. Extráelo y añade lo que salga.`,
      "extract-first": (name) =>
        `«${name}» está comprimido de un modo que no abrimos, como RAR o 7z. Extráelo primero.`,
      "too-deep": (name, { levels }) =>
        `«${name}» anida sus datos a más de ${levels} niveles, que es el límite, y no se ha leído.`,
      "too-large": (name, { megabytes }) =>
        `«${name}» pasa del límite de ${megabytes} MB por archivo, sin comprimir, y no se ha leído.`,
      "over-total": (name, { gigabytes }) =>
        `«${name}» no se ha leído: se pasaría del límite de ${gigabytes} GB en total, una vez descomprimido todo. Audita por tandas.`,
      "not-kept": (name) =>
        `«${name}» no se ha guardado entero en este dispositivo, y sus apuestas faltan, todas o en parte. Si no se está guardando en otra pestaña, añádelo otra vez.`,
      paused: (name) => `La auditoría está en pausa, y «${name}» no se ha leído entero todavía.`,
      "damaged-in-storage": (name) =>
        `La copia de «${name}» guardada en este dispositivo está dañada, y falta en este informe. Añade el archivo otra vez.`,
      newer: (name) =>
        `«${name}» lo guardó una versión más nueva de Cotejo, y no se ha podido leer entero. Actualiza la página.`,
      spreadsheet: (name) => `«${name}» es una hoja de cálculo. Guárdala como CSV y añade ese archivo.`,
      "no-columns": (name) =>
        `«${name}» no tiene las columnas date, amount y currency. Añade el CSV tal como lo descargaste.`,
      "no-direction": (name) =>
        `«${name}» parece una lista de depósitos o de retiros, pero solo su nombre puede decir de cuáles. Llámalo «depositos.csv» o «retiros.csv» y añádelo otra vez.`,
      "ambiguous-dates": (name) =>
        `En «${name}» no se sabe si las fechas llevan primero el día o el mes, como en 01/02/2026. Añade el archivo original, o escríbelas como 2026-01-31.`,
      "ambiguous-amounts": (name) =>
        `En «${name}» no se sabe si el punto o la coma de los importes separa decimales o miles, como en 1.234. Añade el archivo original, sin pasarlo por una hoja de cálculo.`,
    } satisfies Problems as Problems,
    unreadLines: (name: string, count: string, lines: string) =>
      `En «${name}» hay filas cortadas o que no se entienden, y no se cuentan: ${count}. Fila: ${lines}.`,
    unclearColumn: (column: string) => `Por su columna «${column}», no se sabe si deben contar.`,
    partlyRead: (name: string, count: string) =>
      `De «${name}» sí se han leído los registros enteros: ${count}.`,
    malformed: (name: string, count: string, positions: string) =>
      `En «${name}» hay registros que no se entienden como apuestas: ${count}. Posición: ${positions}.`,
    pastLimits: (name: string, count: string, positions: string, { sum, levels }: Limits) =>
      `En «${name}» hay registros que no se cuentan por pasar de un límite (una cantidad mayor que ${sum} o menor que la unidad mínima de cualquier moneda, o datos anidados a más de ${levels} niveles): ${count}. Posición: ${positions}.`,
    outOfMemory: (name: string, bets: string, megabytes: string) =>
      `No queda memoria para «${name}», tras ${bets} apuestas. Audita por tandas, o da más a Node con NODE_OPTIONS=--max-old-space-size=${megabytes}`,
    pause: {
      title: (bets: string) => `En pausa tras ${bets} apuestas`,
      why: "Con más, un teléfono puede quedarse sin memoria y cerrar la página. Este informe cubre solo lo leído hasta ahora; descárgalo antes de seguir.",
      goOn: "Seguir con el resto",
    },
    keep: {
      label: "Guardar en este dispositivo",
      help: "Si no, al cerrar o recargar la página se pierde todo. No se guarda tu IP ni tu usuario.",
      opening: "Abriendo tu auditoría guardada…",
      saving: "Guardando… No cierres la página todavía.",
      saved: "Guardado. Quien use este navegador puede verlo.",
      mayBeErased:
        "El navegador no se compromete a conservarlo: puede borrarlo si le falta espacio, y Safari tras una semana sin visitas. Guárdalo también en un archivo.",
      forget: "Olvidarlo todo",
      confirmForgetting:
        "¿Olvidarlo todo? Se borran los archivos y las semillas de este dispositivo y de todas las pestañas de Cotejo, y no se puede deshacer. Las apuestas que hayas abierto siguen en el historial del navegador hasta que lo borres.",
      forgotten: "Olvidado: en este dispositivo ya no queda nada guardado.",
      download: "Guardar todo en un archivo",
      faults: {
        blocked:
          "El navegador no deja guardar. La auditoría sigue aquí hasta que cierres la página: guárdala en un archivo.",
        full: "No queda espacio, y no se ha podido guardar todo. La auditoría sigue aquí hasta que cierres la página: guárdala en un archivo.",
        erased:
          "Ya no hay nada guardado: lo ha borrado el navegador u otra pestaña. La auditoría sigue aquí hasta que cierres la página; marca la casilla para guardarla otra vez.",
        unopened: "No se ha podido abrir lo guardado, pero no se ha perdido. Recarga la página.",
        "not-erased":
          "No se ha podido borrar lo guardado. Inténtalo otra vez, o borra los datos de este sitio en el navegador.",
        damaged: "Las semillas guardadas estaban dañadas. Pégalas otra vez.",
        newer:
          "Lo guardado es de una versión más nueva de Cotejo. No lo tocamos, y aquí no se guardará nada: actualiza la página.",
      },
    },
    shapes: {
      title: "Formatos que no sabemos leer",
      help: "Esto es el estado de una sola apuesta, sin identificadores ni direcciones. Si lo envías a quien publica este sitio, podrá añadir el formato.",
      copy: "Copiar el ejemplo",
    },
  },
  {
    title: "Your files",
    pick: "Choose the files or a zip, or drop them here",
    pickFolder: "Choose a folder",
    pickMore: "More files",
    folderToo: "A folder",
    count: (count) => `Files loaded: ${count}. Add or remove`,
    records: (count) => `· bets: ${count}`,
    transfers: (count) => `· transfers: ${count}`,
    unread: "· not read",
    remove: (name) => `Remove ${name}`,
    removeUseless: "Remove those with no bets",
    clear: "Start again",
    clearKept: "This also erases the files kept on this device. The seeds stay.",
    mended: "· cut short; another file has it whole",
    warnings: (count) => `Warnings about the files: ${count}`,
    likewise: (count, names) => `The same goes for ${count} more files: ${names}.`,
    problems: {
      empty: (name) => `“${name}” is empty. Download it again.`,
      "no-bets": (name) => `“${name}” holds no bets.`,
      "own-report": (name) => `“${name}” is a report of Cotejo's, not a file of bets: it is not counted.`,
      truncated: (name) => `“${name}” is cut short or damaged. Download that day again, and add it.`,
      foreign: (name) =>
        `“${name}” is not a file of bets in JSON, nor a CSV of deposits or withdrawals: it holds nothing that we can read. If it lists seeds, its text goes with the revealed seeds instead.`,
      unreadable: (name) => `“${name}” could not be opened. Choose it again.`,
      "bad-package": (name) =>
        `“${name}” is damaged or cut short, and nothing counts that could not be unpacked intact. Download or pack it again.`,
      password: (name) => `“${name}” has a password. Extract it with the password, and add what comes out.`,
      "split-zip": (name) =>
        `“${name}” is one part of a split zip. Extract all the parts together, and add what comes out.`,
      tar: (name) => `“${name}” is a tar file, which we do not open. Extract it, and add what comes out.`,
      xz: (name) => `“${name}” is packed with xz, which we do not open. Extract it, and add what comes out.`,
      bzip2: (name) =>
        `“${name}” is packed with bzip2, which we do not open. Extract it, and add what comes out.`,
      "extract-first": (name) =>
        `“${name}” is packed in a way that we do not open, such as RAR or 7z. Extract it first.`,
      "too-deep": (name, { levels }) =>
        `“${name}” nests its data deeper than the limit of ${levels} levels, and was not read.`,
      "too-large": (name, { megabytes }) =>
        `“${name}” is over the limit of ${megabytes} MB per file, unpacked, and was not read.`,
      "over-total": (name, { gigabytes }) =>
        `“${name}” was not read: it would pass the limit of ${gigabytes} GB in all, once unpacked. Audit in batches.`,
      "not-kept": (name) =>
        `“${name}” has not been kept whole on this device, so some or all of its bets are missing. Unless another tab is still saving it, add it again.`,
      paused: (name) => `The audit is paused, and “${name}” has not been read whole yet.`,
      "damaged-in-storage": (name) =>
        `The copy of “${name}” kept on this device is damaged, and missing from this report. Add the file again.`,
      newer: (name) =>
        `“${name}” was saved by a later version of Cotejo, and could not be read in full. Reload the page.`,
      spreadsheet: (name) => `“${name}” is a spreadsheet. Save it as CSV, and add that file.`,
      "no-columns": (name) =>
        `“${name}” lacks the columns date, amount and currency. Add the CSV as you downloaded it.`,
      "no-direction": (name) =>
        `“${name}” looks like a list of deposits or of withdrawals, but only its name can say which. Call it “deposits.csv” or “withdrawals.csv”, and add it again.`,
      "ambiguous-dates": (name) =>
        `The dates in “${name}” could have the day or the month first, as in 01/02/2026. Add the original file, or write them as 2026-01-31.`,
      "ambiguous-amounts": (name) =>
        `The points or commas in the amounts of “${name}” could mark decimals or thousands, as in 1.234. Add the original file, not one saved by a spreadsheet.`,
    },
    unreadLines: (name, count, lines) =>
      `“${name}” has rows that are cut or cannot be read, and which are not counted: ${count}. Row: ${lines}.`,
    unclearColumn: (column) => `Their column “${column}” leaves it unclear whether they count.`,
    partlyRead: (name, count) => `The whole records of “${name}” were read: ${count}.`,
    malformed: (name, count, positions) =>
      `“${name}” has records that do not read as bets: ${count}. Position: ${positions}.`,
    pastLimits: (name, count, positions, { sum, levels }) =>
      `“${name}” has records that are not counted because they pass a limit (an amount above ${sum} or below any coin's smallest unit, or data nested deeper than ${levels} levels): ${count}. Position: ${positions}.`,
    outOfMemory: (name, bets, megabytes) =>
      `There is no memory left for “${name}”, after ${bets} bets. Audit in batches, or give Node more with NODE_OPTIONS=--max-old-space-size=${megabytes}`,
    pause: {
      title: (bets) => `Paused after ${bets} bets`,
      why: "With more, a phone may run out of memory and close the page. This report covers only what has been read so far; download it before you go on.",
      goOn: "Go on with the rest",
    },
    keep: {
      label: "Keep on this device",
      help: "Otherwise, closing or reloading the page loses it all. Your IP address and user are not stored.",
      opening: "Opening your kept audit…",
      saving: "Saving… Do not close the page yet.",
      saved: "Saved. Anyone who uses this browser can see it.",
      mayBeErased:
        "The browser does not promise to keep it: it may erase it when short of space, and Safari after a week without a visit. Save it as a file too.",
      forget: "Forget everything",
      confirmForgetting:
        "Forget everything? This erases the files and seeds from this device and from every Cotejo tab, and cannot be undone. Bets that you opened stay in the browser's history until you clear that.",
      forgotten: "Forgotten: nothing is kept on this device any more.",
      download: "Save it all as one file",
      faults: {
        blocked:
          "The browser will not store anything. The audit stays here until you close the page: save it as a file.",
        full: "There is no room left, and not everything was stored. The audit stays here until you close the page: save it as a file.",
        erased:
          "Nothing is kept any more: the browser or another tab has erased it. The audit stays here until you close the page; tick the box to keep it again.",
        unopened: "What is kept could not be opened, but it is not lost. Reload the page.",
        "not-erased":
          "What is kept could not be erased. Try again, or clear this site's data in the browser.",
        damaged: "The kept seeds were damaged. Paste them again.",
        newer:
          "What is kept comes from a later version of Cotejo. We leave it untouched, and store nothing here: reload the page.",
      },
    },
    shapes: {
      title: "Formats that we cannot read",
      help: "This is the state of a single bet, with no ids or addresses. Send it to whoever publishes this site, and they can add the format.",
      copy: "Copy the example",
    },
  },
);
