import type { FileProblem } from "../../engine/audit/files/file-report.ts";
import { bilingual } from "../bilingual.ts";

type Problems = Record<Exclude<FileProblem, "over-total">, (name: string, megabytes: string) => string>;

/** The audit's files: adding them, what can be wrong with them, and keeping them. */
export const fileWords = bilingual(
  {
    title: "Tus archivos",
    pick: "Elige los archivos o un zip, o suéltalos aquí",
    pickFolder: "Elegir una carpeta",
    pickMore: "Más archivos",
    folderToo: "Una carpeta",
    count: (count: string) => `Archivos cargados: ${count}`,
    records: (count: string) => `· apuestas: ${count}`,
    unread: "· sin leer",
    remove: (name: string) => `Quitar ${name}`,
    removeUseless: "Quitar los que no dan apuestas",
    clear: "Empezar de nuevo",
    clearKept: "Se borrarán también los archivos guardados en este dispositivo. Las semillas se conservan.",
    replaces: "· sustituye a uno dañado del mismo nombre; si era de otro día, aún falta",
    overTotal: (names: string, limit: string) =>
      `Se pasaría del límite de ${limit} GB en total, una vez descomprimido todo. Audita por tandas lo que no se ha leído: ${names}.`,
    problems: {
      empty: (name) => `«${name}» está vacío. Descárgalo otra vez.`,
      "no-bets": (name) => `«${name}» no contiene ninguna apuesta.`,
      "own-report": (name) => `«${name}» es un informe de Cotejo, no un archivo de apuestas: no se cuenta.`,
      truncated: (name) =>
        `«${name}» está cortado o dañado. Descárgalo otra vez y añádelo con el mismo nombre.`,
      foreign: (name) =>
        `«${name}» no es un archivo de apuestas en JSON: no contiene ninguna que sepamos leer. Si son semillas, su texto va aparte, en las semillas reveladas.`,
      unreadable: (name) => `El navegador no ha podido abrir «${name}». Elígelo otra vez.`,
      "bad-package": (name) => `«${name}» no se puede descomprimir: está cortado, dañado o lleva contraseña.`,
      "extract-first": (name) =>
        `«${name}» está comprimido de un modo que no abrimos, como RAR o 7z. Extráelo primero.`,
      "too-large": (name, limit) =>
        `«${name}» pasa del límite de ${limit} MB por archivo, sin comprimir, y no se ha leído.`,
      newer: (name) =>
        `«${name}» lo guardó una versión más nueva de Cotejo, y no se ha podido leer entero. Actualiza la página.`,
    } satisfies Problems as Problems,
    partlyRead: (name: string, count: string) =>
      `De «${name}» sí se han leído los registros anteriores al corte: ${count}.`,
    malformed: (name: string, count: string, positions: string) =>
      `En «${name}» hay registros que no se entienden como apuestas: ${count}. Posición: ${positions}.`,
    pause: {
      title: (bets: string) => `En pausa tras ${bets} apuestas`,
      why: "Con más, un teléfono puede quedarse sin memoria y cerrar la página. Este informe cubre solo lo leído hasta ahora; descárgalo antes de seguir.",
      goOn: "Seguir con el resto",
    },
    keep: {
      label: "Guardar en este dispositivo",
      help: "Si no, al cerrar o recargar la página se pierde todo. No se guarda tu IP ni tu usuario.",
      saving: "Guardando…",
      saved:
        "Guardado. Quien use este navegador puede verlo; Safari puede borrarlo tras una semana sin visitas.",
      forget: "Olvidarlo todo",
      download: "Guardar todo en un archivo",
      faults: {
        blocked:
          "El navegador no deja guardar. La auditoría sigue aquí hasta que cierres la página: guárdala en un archivo.",
        full: "No queda espacio, y no se ha podido guardar todo. La auditoría sigue aquí hasta que cierres la página: guárdala en un archivo.",
        damaged:
          "Parte de lo guardado está dañado. Sigue en el dispositivo, pero falta en este informe: vuelve a añadir tus archivos y semillas.",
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
    count: (count) => `Files loaded: ${count}`,
    records: (count) => `· bets: ${count}`,
    unread: "· not read",
    remove: (name) => `Remove ${name}`,
    removeUseless: "Remove those with no bets",
    clear: "Start again",
    clearKept: "This also erases the files kept on this device. The seeds stay.",
    replaces: "· replaces a damaged one of the same name; if that was another day, it is still missing",
    overTotal: (names, limit) =>
      `This would pass the limit of ${limit} GB in all, once unpacked. Audit in batches what was not read: ${names}.`,
    problems: {
      empty: (name) => `“${name}” is empty. Download it again.`,
      "no-bets": (name) => `“${name}” holds no bets.`,
      "own-report": (name) => `“${name}” is a report of Cotejo's, not a file of bets: it is not counted.`,
      truncated: (name) =>
        `“${name}” is cut short or damaged. Download it again, and add it under the same name.`,
      foreign: (name) =>
        `“${name}” is not a file of bets in JSON: it holds no bets that we can read. If it lists seeds, its text goes with the revealed seeds instead.`,
      unreadable: (name) => `The browser could not open “${name}”. Choose it again.`,
      "bad-package": (name) => `“${name}” cannot be unpacked: it is cut short, damaged, or has a password.`,
      "extract-first": (name) =>
        `“${name}” is packed in a way that we do not open, such as RAR or 7z. Extract it first.`,
      "too-large": (name, limit) =>
        `“${name}” is over the limit of ${limit} MB per file, unpacked, and was not read.`,
      newer: (name) =>
        `“${name}” was saved by a later version of Cotejo, and could not be read in full. Reload the page.`,
    },
    partlyRead: (name, count) => `The records of “${name}” before the cut were read: ${count}.`,
    malformed: (name, count, positions) =>
      `“${name}” has records that do not read as bets: ${count}. Position: ${positions}.`,
    pause: {
      title: (bets) => `Paused after ${bets} bets`,
      why: "With more, a phone may run out of memory and close the page. This report covers only what has been read so far; download it before you go on.",
      goOn: "Go on with the rest",
    },
    keep: {
      label: "Keep on this device",
      help: "Otherwise, closing or reloading the page loses it all. Your IP address and user are not stored.",
      saving: "Saving…",
      saved:
        "Saved. Anyone who uses this browser can see it; Safari may erase it after a week without a visit.",
      forget: "Forget everything",
      download: "Save it all as one file",
      faults: {
        blocked:
          "The browser will not store anything. The audit stays here until you close the page: save it as a file.",
        full: "There is no room left, and not everything was stored. The audit stays here until you close the page: save it as a file.",
        damaged:
          "Some of what was kept is damaged. It is still on the device, but missing from this report: add your files and seeds again.",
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
