import { useEffect } from "preact/hooks";
import { call, roomPath } from "shared/net/api";
import type { Photos } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { smallSource } from "shared/ui/Picture";

// 30 phones then take less than half of a weak Wi-Fi, and leave the rest to those who are still joining.
const BYTES_A_MS = 16;
// While somebody is adding photos, the list is not read after each.
const CALM_MS = 500;

const fetched = new Set<string>();
const rest = (ms: number) => new Promise((resume) => setTimeout(resume, ms));

/** Fills the browser's cache while the table waits, so that a whole class does not load a board at once. */
export function usePhotosAhead(): void {
  const { view, you, token } = useRoom();
  const dealt = you.role !== "watcher" && view.settings.use_photos ? view.photos - (view.aside ?? 0) : 0;
  useEffect(() => {
    if (!dealt) return;
    let wanted = true;
    const fetchAll = async () => {
      await rest(CALM_MS);
      if (!wanted) return;
      const { photos } = await call<Photos>(roomPath(view.code, "/photos"), { token });
      for (const { picture, aside } of photos) {
        if (aside || fetched.has(picture) || !wanted) continue;
        const { size } = await (await fetch(smallSource(picture))).blob();
        fetched.add(picture);
        await rest(size / BYTES_A_MS);
      }
    };
    // Whatever is missing comes with the board.
    fetchAll().catch(() => {});
    return () => {
      wanted = false;
    };
  }, [dealt, token]);
}
