/** Inlined in every page, straight after its markup. `marks.ts` says why. */
import type { Language } from "../../i18n/bilingual.ts";
import { localeFor, marksOf, READER } from "../../i18n/region.ts";
import { changeMarks } from "./marks.ts";

const root = document.getElementById("root") as HTMLElement;
const language = document.documentElement.lang as Language;
const places = root.dataset.marks?.split(" ").map(Number);
const [usual, own] = [marksOf(language), marksOf(localeFor(language, READER))];

if (places && own.group !== usual.group) root.innerHTML = changeMarks(root.innerHTML, places, usual, own);
