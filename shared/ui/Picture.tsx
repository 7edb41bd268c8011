import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ROOT } from "shared/device/address";

const RETRY_MS = [1000, 3000, 10_000, 30_000];

interface Props {
  path: string;
  /** Shown instead of a picture that does not come, such as a photo that has been removed. */
  children?: ComponentChildren;
}

/** Whatever stands beside it names it. */
export function Picture(props: Props) {
  return <Loading key={props.path} {...props} />;
}

function Loading({ path, children }: Props) {
  const [tries, setTries] = useState(0);
  const [failed, setFailed] = useState(false);
  // A moment's bad Wi-Fi must not leave a card blank for the whole game.
  useEffect(() => {
    const pause = RETRY_MS[tries];
    if (!(failed && pause)) return;
    const waiting = setTimeout(() => {
      const probe = new Image();
      probe.onload = () => setFailed(false);
      probe.onerror = () => setTries(tries + 1);
      probe.src = ROOT + path;
    }, pause);
    return () => clearTimeout(waiting);
  }, [failed, tries]);
  if (failed) return <span class="picture picture--missing">{children}</span>;
  return <img class="picture" src={ROOT + path} alt="" draggable={false} onError={() => setFailed(true)} />;
}
