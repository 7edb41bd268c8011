/** The same string for each case and Unicode form of a text, and for an iPhone's curly apostrophe. */
export function folded(text: string, locale = "en"): string {
  return text.normalize("NFKC").replace(/’/g, "'").trim().replace(/\s+/g, " ").toLocaleLowerCase(locale);
}
