import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";

/** The keyboard takes the lower half of a phone, and a form must stay above it. */
export function useAboveKeyboard(form: RefObject<HTMLElement>): void {
  useEffect(() => {
    const follow = () => form.current?.contains(document.activeElement) && form.current.scrollIntoView(false);
    const viewport = window.visualViewport ?? window;
    viewport.addEventListener("resize", follow);
    return () => viewport.removeEventListener("resize", follow);
  }, []);
}
