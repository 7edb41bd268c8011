import { useEffect, useState } from "preact/hooks";

/** What follows `#` in the address that opened this page. It is a secret, so it leaves the address bar. */
export function useHash(): [string, () => void] {
  const [hash, setHash] = useState(location.hash.slice(1));
  useEffect(() => {
    // A link to the page that is already open loads nothing.
    const follow = ({ newURL }: HashChangeEvent) =>
      newURL.includes("#") && setHash(new URL(newURL).hash.slice(1));
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  useEffect(() => {
    if (location.hash) history.replaceState(history.state, "", location.pathname + location.search);
  }, [hash]);
  return [hash, () => setHash("")];
}
