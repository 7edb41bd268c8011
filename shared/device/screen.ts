interface Prefixed {
  webkitFullscreenEnabled?: boolean;
  webkitFullscreenElement?: Element;
  webkitExitFullscreen?: () => void;
  webkitRequestFullscreen?: () => void;
}

const page = document as Document & Prefixed;

export const canFillScreen = Boolean(page.fullscreenEnabled || page.webkitFullscreenEnabled);

/** As in the styles. */
export function isTvSized(): boolean {
  return matchMedia("(min-width: 900px) and (min-height: 450px) and (orientation: landscape)").matches;
}

/** `100vh` counts the space under a phone's address bar, and the styles need what can be seen. */
export function measureScreen(): void {
  const root = document.documentElement;
  const measure = () => root.style.setProperty("--screen-height", `${root.clientHeight}px`);
  addEventListener("resize", measure);
  measure();
}

export function toggleFullScreen(): void {
  const root = page.documentElement as HTMLElement & Prefixed;
  if (page.fullscreenElement || page.webkitFullscreenElement) {
    (page.exitFullscreen ?? page.webkitExitFullscreen).call(page);
  } else {
    (root.requestFullscreen ?? root.webkitRequestFullscreen).call(root);
  }
}

/** Browsers offer this only on HTTPS and localhost, and let go whenever the page is hidden. */
export function keepAwake(): void {
  let lock: WakeLockSentinel | undefined;
  const request = async () => {
    if (document.hidden || (lock && !lock.released)) return;
    lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
  };
  document.addEventListener("visibilitychange", request);
  // Safari grants it only just after a tap.
  document.addEventListener("click", request);
  request();
}

export function vibrate(): void {
  navigator.vibrate?.([120, 60, 120]);
}
