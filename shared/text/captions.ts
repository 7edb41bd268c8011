import { BUILD, ROOT } from "shared/device/address";
import { recall, remember } from "shared/device/storage";
import type { CardView } from "shared/protocol";
import { language, redraw } from "shared/text";

/** By each picture's path. A description is only for those who cannot see the picture. */
interface Captions {
  printed: Record<string, string>;
  described: Record<string, string>;
}

export type Face = Pick<CardView, "word" | "language" | "picture">;

const RETRY_MS = 2000;

let loaded: Captions | undefined;
let asked = "";

/** What a card is called in the reader's language, and whether that may be written beside its picture. */
export function nameOf({ word, picture }: Face): { name: string; printed: boolean } {
  if (!picture?.startsWith("/pictures/")) return { name: word, printed: true };
  if (asked !== language) load(language);
  const printed = loaded?.printed[picture];
  return { name: printed ?? loaded?.described[picture] ?? word, printed: Boolean(printed) };
}

export function showsCaptions(): boolean {
  return recall("captions") ?? true;
}

export function showCaptions(on: boolean): void {
  remember("captions", on);
  redraw();
}

async function load(code: string): Promise<void> {
  asked = code;
  const captions = await fetch(`${ROOT}/static/${BUILD}/captions-${code}.json`)
    .then((response) => (response.ok ? response.json() : null))
    .catch(() => null);
  if (asked !== code) return;
  if (!captions) return void setTimeout(() => asked === code && load(code), RETRY_MS);
  loaded = captions;
  redraw();
}
