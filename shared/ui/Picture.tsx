import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ROOT } from "shared/device/address";

const RETRY_MS = [1000, 3000, 10_000, 30_000];
const PIXELS_ACROSS_A_PHONE = 900;

interface Props {
  path: string;
  /** It fills the screen, so a photo's small copy will not do. */
  large?: boolean;
  /** Shown instead of a picture that does not come, such as a photo that has been removed. */
  children?: ComponentChildren;
}

/** Whatever stands beside it names it. */
export function Picture(props: Props) {
  return <Loading key={props.path} {...props} />;
}

function Loading({ path, large, children }: Props) {
  const [source] = useState(() => (large ? ROOT + path : smallSource(path)));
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
      probe.src = source;
    }, pause);
    return () => clearTimeout(waiting);
  }, [failed, tries]);
  if (failed) return <span class="picture picture--missing">{children}</span>;
  return <img class="picture" src={source} alt="" draggable={false} onError={() => setFailed(true)} />;
}

/** Where a picture is at the size of this screen's cards. */
export function smallSource(path: string): string {
  if (!path.startsWith("/photos/")) return ROOT + path;
  // On a card of a thumb's size, more than two pixels to a point are wasted.
  const across = Math.min(innerWidth, innerHeight) * Math.min(devicePixelRatio, 2);
  return `${ROOT}${path}?size=${across > PIXELS_ACROSS_A_PHONE ? "tv" : "phone"}`;
}
