import { useEffect, useRef } from "preact/hooks";

/**
 * Keeps the address bar at `address`. With `onBack`, the history holds one spare entry, so that a stray Back
 * stays in the room and does that. A second Back straight after it leaves.
 */
export function useAddress(address: string, onBack?: () => void): void {
  const latest = useRef({ address, onBack });
  latest.current = { address, onBack };
  const spare = () => {
    if (latest.current.onBack && !history.state?.spare)
      history.pushState({ spare: true }, "", latest.current.address);
  };
  useEffect(spare, [Boolean(onBack)]);
  useEffect(() => history.replaceState(history.state, "", address), [address]);
  useEffect(() => {
    const back = () => {
      history.replaceState(history.state, "", latest.current.address);
      latest.current.onBack?.();
    };
    addEventListener("popstate", back);
    addEventListener("click", spare, true);
    return () => {
      removeEventListener("popstate", back);
      removeEventListener("click", spare, true);
    };
  }, []);
}
