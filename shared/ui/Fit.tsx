import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const SMALLEST_WHOLE_PX = 10;
const SMALLEST_WHOLE_SHARE = 0.45;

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
    document.fonts.addEventListener("loadingdone", refit);
    return () => {
      resizes.disconnect();
      document.fonts.removeEventListener("loadingdone", refit);
    };
  }, [of]);
  return (
    <div class={`fit ${name}`} lang={lang} ref={box}>
      <div class="fit__text">{children}</div>
    </div>
  );
}

function fit(box: HTMLElement): void {
  const text = box.firstElementChild as HTMLElement;
  const fitsAt = (share: number) => {
    text.style.fontSize = `${share}em`;
    return text.scrollWidth <= box.clientWidth && text.offsetHeight <= box.clientHeight;
  };
  text.style.overflowWrap = "normal";
  if (fitsAt(1)) return;
  let small = Math.max(SMALLEST_WHOLE_SHARE, SMALLEST_WHOLE_PX / parseFloat(getComputedStyle(box).fontSize));
  let large = 1;
  if (small >= 1 || !fitsAt(small)) {
    text.style.overflowWrap = "break-word";
    small = 0.2;
  }
  while (large - small > 0.02) {
    const middle = (small + large) / 2;
    if (fitsAt(middle)) small = middle;
    else large = middle;
  }
  fitsAt(small);
}
