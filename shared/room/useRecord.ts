import { useEffect, useState } from "preact/hooks";
import { call, roomPath } from "shared/net/api";
import type { EveningsView, GamesView } from "shared/protocol";
import { useRoom } from "./context";
import { useNewest } from "./hooks";

const RETRY_MS = 1500;
const AMENDING = /^(photo_|clue_struck|pupil_removed|player_renamed|players_merged|evening_deleted)/;

export const usePastGames = (query: string) => useRecord<GamesView>(`/games?${query}`);
export const useEvenings = (query: string) => useRecord<EveningsView>(`/evenings?${query}`);

/** A part of the room's record. It is loaded anew with each `edition`, and when a load fails. */
export function useRecord<Part>(path: string, edition?: number): { record?: Part; fault?: string } {
  const { view, token, trouble } = useRoom();
  const [loaded, setLoaded] = useState<{ record?: Part; fault?: string }>({});
  const [tries, setTries] = useState(0);
  // What is removed, struck or renamed must leave a replay that is on the screen.
  const erased = useNewest(AMENDING);
  useEffect(() => {
    let wanted = true;
    let again = 0;
    call<Part>(roomPath(view.code, path), { token }).then(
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
  }, [path, edition, view.games_played, view.phase === "over", view.evening?.number, erased, trouble, tries]);
  return loaded;
}
