import { staticFile } from "shared/device/address";
import { recall, remember } from "shared/device/storage";
import type English from "../../languages/en.json";
import { isolated, runLike } from "./direction";

type WithoutForm<Key> = Key extends `${infer Text}_${Intl.LDMLPluralRule}` ? Text : Key;
export type TextKey = WithoutForm<keyof typeof English.pages>;

interface Catalogue {
  bank: string;
  pages: Record<string, string>;
}

/** Each language that the server has, by its code, with its own name for itself. */
export const LANGUAGES: Record<string, string> = JSON.parse(document.documentElement.dataset.languages ?? "");

const RETRY_MS = 1000;

export let language = "en";
export let catalogue: Catalogue = { bank: "", pages: {} };
let plurals = new Intl.PluralRules(language);
let wanted = language;
export let redraw = () => {};

/** Draws the page once its language has loaded, and again whenever another is chosen. */
export function drawInLanguage(draw: () => void): void {
  const tags = [recall("language") ?? "", ...(navigator.languages ?? []), navigator.language];
  const codes = tags.map((tag) => tag.toLowerCase().split("-")[0] ?? "");
  redraw = draw;
  speak(codes.find((code) => code in LANGUAGES) ?? "en");
}

export function chooseLanguage(chosen: string): void {
  remember("language", chosen);
  speak(chosen);
}

async function speak(code: string): Promise<void> {
  wanted = code;
  const loaded = await load(code).catch(() => null);
  if (wanted !== code) return;
  if (!loaded) return void setTimeout(() => wanted === code && speak(code), RETRY_MS);
  language = code;
  catalogue = loaded;
  plurals = new Intl.PluralRules([code, "en"]);
  redraw();
}

async function load(code: string): Promise<Catalogue> {
  const response = await fetch(staticFile(`${code}.json`));
  // The server has been upgraded since this page was opened.
  if (response.status === 404) location.reload();
  if (!response.ok) throw new Error(response.statusText);
  if (wanted === code) await runLike(LANGUAGES[code] ?? "");
  return response.json();
}

/** A text with its {{details}} filled in. `count` picks the plural form. */
export function t(key: TextKey, details: Record<string, string | number> = {}): string {
  const texts = catalogue.pages;
  const text =
    texts[key] ?? texts[`${key}_${plurals.select(Number(details.count))}`] ?? texts[`${key}_other`];
  return (text ?? key).replace(/\{\{(\w+)\}\}/g, (_, name) => isolated(String(details[name])));
}

const COMMAS: Record<string, string> = { ar: "، ", ja: "、", zh: "、" };

/** What stands between the items of a list. */
export function comma(): string {
  return COMMAS[language] ?? ", ";
}

export function capitals(word: string, wordLanguage: string): string {
  return word.toLocaleUpperCase(["tr", "az", "el"].includes(wordLanguage) ? wordLanguage : "en");
}
