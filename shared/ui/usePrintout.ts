import { type ComponentChildren, render } from "preact";
import { useEffect } from "preact/hooks";

/** A sheet scrolls inside the screen, so the printer gets a copy of its own. It is drawn again for each change. */
export function usePrintout(draw: () => ComponentChildren, changes: unknown[]): void {
  useEffect(() => {
    const content = draw();
    if (!content) return;
    const paper = Object.assign(document.createElement("div"), { className: "printout" });
    document.body.insertBefore(paper, document.body.firstChild);
    render(content, paper);
    return () => paper.remove();
  }, changes);
}
