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
  const [source] = useState(
    () => ROOT + path + (path.startsWith("/photos/") && !large ? `?size=${size()}` : ""),
  );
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

/** No eye tells more than two pixels to a point in a card of a thumb's size. */
function size(): "phone" | "tv" {
  const across = Math.min(innerWidth, innerHeight) * Math.min(devicePixelRatio, 2);
  return across > PIXELS_ACROSS_A_PHONE ? "tv" : "phone";
}
