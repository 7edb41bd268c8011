import { useEffect, useState } from "preact/hooks";
import { call, roomPath } from "shared/net/api";
import type { GamesView } from "shared/protocol";
import { useRoom } from "shared/room/context";

const RETRY_MS = 1500;

/** The room's record, or one game of it. A load that fails is tried again. */
export function useGames(number?: number): { record?: GamesView; fault?: string } {
  const { view, token, trouble } = useRoom();
  const [loaded, setLoaded] = useState<{ record?: GamesView; fault?: string }>({});
  const [tries, setTries] = useState(0);
  const moment = number ?? `${view.games_played} ${view.phase}`;
  // A photo that is removed must leave a replay that is on the screen.
  const removal = view.announcements.filter(({ kind }) => kind === "photo_removed").pop()?.id;
  useEffect(() => {
    let wanted = true;
    let again = 0;
    call<GamesView>(roomPath(view.code, `/games${number ? `?number=${number}` : ""}`), { token }).then(
      (record) => wanted && setLoaded({ record }),
      ({ message }) => {
        if (!wanted) return;
        setLoaded({ fault: message });
        again = setTimeout(() => setTries(tries + 1), RETRY_MS);
      },
    );
    return () => {
      wanted = false;
      clearTimeout(again);
    };
  }, [moment, removal, trouble, tries]);
  return loaded;
}
