import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { PIECES } from "./Breakable";

const READABLE_PX = 10;
const READABLE_SHARE = 0.45;

interface Props {
  class: string;
  /** Changes whenever the content does. */
  of: unknown;
  lang?: string;
  children: ComponentChildren;
}

/** A box of fixed size whose text shrinks only as far as it must. Words break only when they would be too small. */
export function Fit({ class: name, of, lang, children }: Props) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    const refit = () => fit(element);
    const resizes = new ResizeObserver(refit);
    resizes.observe(element);
    typefaceFor(element.textContent ?? "")?.then(refit);
    return () => resizes.disconnect();
  }, [of]);
  return (
    <div class={`fit ${name}`} lang={lang} ref={box}>
      <div class="fit__text">{children}</div>
    </div>
  );
}

const typefaces = new Map<string, Promise<unknown> | null>();

/** Its loading, or null once it has loaded. Safari never says so by an event. */
function typefaceFor(text: string): Promise<unknown> | null | undefined {
  const letters = /[\u0100-\u024f\u1e00-\u1e9f]/.test(text) ? "aż" : "a";
  if (!typefaces.has(letters)) {
    const settle = () => typefaces.set(letters, null);
    typefaces.set(letters, document.fonts.load('600 1em "Barlow Condensed"', letters).then(settle, settle));
  }
  return typefaces.get(letters);
}

function fit(box: HTMLElement): void {
  const text = box.firstElementChild as HTMLElement;
  const fitsAt = (share: number) => {
    text.style.fontSize = `${share}em`;
    return text.scrollWidth <= text.clientWidth && text.offsetHeight <= box.clientHeight;
  };
  const fitsIn = (pieces: number, share: number) => {
    text.dataset.pieces = String(pieces);
    return fitsAt(share);
  };
  text.style.overflowWrap = "normal";
  if (fitsIn(1, 1)) return;
  const readable = Math.max(READABLE_SHARE, READABLE_PX / parseFloat(getComputedStyle(box).fontSize));
  const ways = text.querySelector(".break") ? [1, ...PIECES] : [1];
  let small = [readable, readable * 0.8].find((share) => share < 1 && ways.some((n) => fitsIn(n, share)));
  let large = 1;
  if (!small) {
    text.dataset.pieces = "1";
    text.style.overflowWrap = "break-word";
    small = 0.2;
  }
  while (large - small > 0.02) {
    const middle: number = (small + large) / 2;
    if (fitsAt(middle)) small = middle;
    else large = middle;
  }
  fitsAt(small);
}
