import { useEffect, useState } from "preact/hooks";
import { useRoom } from "shared/room/context";
import { alert } from "shared/ui/alerts";
import type * as Sheets from "./sheets";

let loaded: typeof Sheets | undefined;

async function load(): Promise<void> {
  loaded = await import("./sheets");
}

/** Once the first page is up, so that the sheets are there when they are wanted. */
export function useSheetsLoading(): void {
  useEffect(() => void load().catch(() => {}), []);
}

export function later<Name extends keyof typeof Sheets>(name: Name) {
  return (props: Parameters<(typeof Sheets)[Name]>[0]) => {
    const { trouble } = useRoom();
    const [, redraw] = useState(loaded);
    useEffect(() => {
      if (loaded) return;
      // A browser remembers that a script has failed until the page is loaded again.
      const failed = () => (trouble ? [alert(trouble), props.onClose()] : location.reload());
      load().then(() => redraw(loaded), failed);
    }, []);
    const Sheet = loaded?.[name] as ((given: typeof props) => preact.JSX.Element) | undefined;
    return Sheet ? <Sheet {...props} /> : null;
  };
}
