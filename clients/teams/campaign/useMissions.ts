import { useEffect, useState } from "preact/hooks";
import { call } from "shared/net/api";
import type { MissionView } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { language } from "shared/text";

/** In the reader's language. A load that fails is tried again once the connection is back. */
export function useMissions(): MissionView[] {
  const { trouble } = useRoom();
  const [missions, setMissions] = useState<MissionView[]>([]);
  useEffect(() => {
    call<MissionView[]>("/missions").then(setMissions, () => {});
  }, [language, trouble]);
  return missions;
}
