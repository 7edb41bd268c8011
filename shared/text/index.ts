import { recall, remember } from "shared/device/storage";
import de from "./de.json";
import en from "./en.json";
import es from "./es.json";
import fr from "./fr.json";

export type TextKey = keyof typeof en;

export const LANGUAGES = { en: "English", de: "Deutsch", es: "Español", fr: "Français" };
export type Language = keyof typeof LANGUAGES;

const CATALOGUES: Record<Language, Record<TextKey, string>> = { en, de, es, fr };
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

export let language = preferred();
let redraw = () => {};

function preferred(): Language {
  const wanted = [recall("language") ?? "", ...(navigator.languages ?? []), navigator.language];
  const codes = wanted.map((tag) => tag.slice(0, 2).toLowerCase());
  return codes.find((code): code is Language => code in LANGUAGES) ?? "en";
}

export function onLanguageChange(action: () => void): void {
  redraw = action;
}

export function chooseLanguage(chosen: Language): void {
  language = chosen;
  remember("language", chosen);
  redraw();
}

/** A text with its {details} filled in. One with a singular and a plural has both, as "one|many", by `count`. */
export function t(key: TextKey, details: Record<string, string | number> = {}): string {
  const [one = "", many = one] = CATALOGUES[language][key].split("|");
  return (details.count === 1 ? one : many).replace(/\{(\w+)\}/g, (_, name) =>
    isolated(String(details[name])),
  );
}

/** Keeps a right-to-left word from reordering the sentence around it. */
function isolated(text: string): string {
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}

export function capitals(word: string, wordLanguage: string): string {
  return word.toLocaleUpperCase(["tr", "az", "el"].includes(wordLanguage) ? wordLanguage : "en");
}
