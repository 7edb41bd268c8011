const EVENTS = ["click", "keydown"];

/** What takes over the screen ends with any tap or key. Gives the way to stop listening. */
export function onAnyTap(end: () => void): () => void {
  for (const event of EVENTS) addEventListener(event, end);
  return () => {
    for (const event of EVENTS) removeEventListener(event, end);
  };
}
