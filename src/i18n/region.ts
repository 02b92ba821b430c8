/** Where the reader is, as far as their browser says. It decides how figures are written, and which help line comes first. */

export interface Reader {
  /** Such as "es-MX". */
  readonly locale?: string | undefined;
  readonly timeZone?: string | undefined;
}

const host = globalThis as { location?: unknown; navigator?: { language?: string } };

/** In a page or its workers. Node has no `location`, so what a command prints is the same on every machine. */
export const READER: Reader = host.location
  ? { locale: host.navigator?.language, timeZone: new Intl.DateTimeFormat().resolvedOptions().timeZone }
  : {};

/** The time zones of the countries that speak Spanish or have a help line here. Firefox cannot list a country's. */
const ZONES = {
  MX: "Mexico_City Bahia_Banderas Cancun Chihuahua Ciudad_Juarez Hermosillo Matamoros Mazatlan Merida Monterrey Ojinaga Tijuana",
  AR: "Argentina Buenos_Aires Catamarca Cordoba Jujuy Mendoza",
  CL: "Santiago Coyhaique Easter Punta_Arenas",
  ES: "Madrid Canary Ceuta",
  EC: "Guayaquil Galapagos",
  BO: "La_Paz",
  CO: "Bogota",
  CR: "Costa_Rica",
  CU: "Havana",
  DO: "Santo_Domingo",
  GT: "Guatemala",
  HN: "Tegucigalpa",
  NI: "Managua",
  PA: "Panama",
  PE: "Lima",
  PR: "Puerto_Rico",
  PY: "Asuncion",
  SV: "El_Salvador",
  UY: "Montevideo",
  VE: "Caracas",
  GB: "London",
  CA: "Toronto Edmonton Halifax Regina St_Johns Vancouver Winnipeg",
  US: "New_York Anchorage Chicago Denver Detroit Honolulu Los_Angeles Phoenix",
};

function regionOfZone(timeZone = ""): string | undefined {
  const [, place = ""] = timeZone.split("/");
  return Object.entries(ZONES).find(([, places]) => places.split(" ").includes(place))?.[0];
}

/** "MX" of "es-MX", and "419", Latin America, of "es-419". */
function regionOfLocale(locale = ""): string | undefined {
  return /^[a-z]{2,3}(?:-[a-z]{4})?-([a-z]{2}|\d{3})\b/i.exec(locale)?.[1]?.toUpperCase();
}

const languageOf = ({ locale = "" }: Reader): string | undefined =>
  /^[a-z]{2,3}\b/.exec(locale.toLowerCase())?.[0];

export function speaks(reader: Reader, language: string): boolean {
  return languageOf(reader) === language;
}

/** A country's own Spanish says where the reader is. English, "es-US" and "es-419" are defaults all over the world. */
export function regionOf(reader: Reader): string | undefined {
  const named = regionOfLocale(reader.locale);
  const isTelling = speaks(reader, "es") && named && named !== "US" && named !== "419";
  return isTelling ? named : (regionOfZone(reader.timeZone) ?? named);
}

/** The locale whose marks and dates the reader gets on a page in `language`. */
export function localeFor(language: string, reader: Reader): string {
  const named = speaks(reader, language) ? regionOfLocale(reader.locale) : undefined;
  const region = language === "es" && regionOfZone(reader.timeZone) ? regionOf(reader) : named;
  return region ? `${language}-${region}` : language;
}

export interface Marks {
  readonly group: string;
  readonly decimal: string;
}

export function marksOf(locale: string): Marks {
  const parts = new Intl.NumberFormat(locale).formatToParts(12345.6);
  const mark = (type: string): string => parts.find((part) => part.type === type)?.value ?? "";
  return { group: mark("group"), decimal: mark("decimal") };
}

/** The marks that the reader is used to, whatever the page's language. */
export const ownMarksOf = (reader: Reader): Marks => marksOf(localeFor(languageOf(reader) ?? "es", reader));
