import { staticFile } from "shared/device/address";

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

export let direction: "ltr" | "rtl" = "ltr";

/** Turns the page the way that this text runs. Old TVs lack logical properties, so it takes a mirrored stylesheet. */
export async function runLike(sample: string): Promise<void> {
  const wanted = RIGHT_TO_LEFT.test(sample) ? "rtl" : "ltr";
  const old = document.querySelector<HTMLLinkElement>("link[rel=stylesheet]");
  if (wanted === direction || !old) return;
  const styles = document.createElement("link");
  styles.rel = "stylesheet";
  styles.href = staticFile(wanted === "rtl" ? "style-rtl.css" : "style.css");
  await new Promise((loaded, failed) => {
    styles.onload = loaded;
    styles.onerror = () => failed(styles.remove());
    old.after(styles);
  });
  old.remove();
  direction = document.documentElement.dir = wanted;
}

/** Keeps a word that runs the other way from reordering the sentence around it. */
export function isolated(text: string): string {
  return direction === "rtl" || RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}
