import { useCallback } from "preact/hooks";
import { call, roomPath } from "shared/net/api";
import type { KnownPeople, KnownPerson } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { useTokenFor } from "shared/room/usePower";
import { usePupils } from "shared/room/usePupils";
import { language } from "shared/text";
import { lastNews } from "shared/text/wording";
import { useLoading } from "shared/ui/loading";

/** Everybody whom the room remembers, by name. For a host or a teacher. */
export function usePeople() {
  const { view } = useRoom();
  const token = useTokenFor("amend");
  const news = lastNews(view)?.id;
  const load = useCallback(
    () => call<KnownPeople>(roomPath(view.code, "/people"), { token }),
    [news, view.players.length],
  );
  const loading = useLoading(load);
  const { fullName } = usePupils();
  const nameOf = ({ player, name }: KnownPerson) => fullName(player, name);
  const people = [...(loading.answer?.people ?? [])].sort((a, b) =>
    nameOf(a).localeCompare(nameOf(b), language),
  );
  return { people, loading };
}
