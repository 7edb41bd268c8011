import { useCallback } from "preact/hooks";
import { call, roomPath } from "shared/net/api";
import type { Regulars as Listed, PersonView } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { t } from "shared/text";
import { Button, Group } from "shared/ui/controls";
import { Face } from "shared/ui/Face";
import { useLoading } from "shared/ui/loading";

/** Those who have played here come back with a tap, also on a phone that has forgotten the room. */
export function Regulars({ onChoose }: { onChoose: (person: PersonView) => void }) {
  const { view, token } = useRoom();
  const load = useCallback(
    (abort: AbortController) => call<Listed>(roomPath(view.code, "/regulars"), { token, abort }),
    [token, view.players.length],
  );
  // During a game the view does not have them.
  const { answer } = useLoading(!view.evening && view.games_played ? load : null);
  const regulars = (view.evening ?? answer)?.regulars ?? [];
  if (!regulars.length) return null;
  return (
    <Group label={t("name.known")}>
      {regulars.map((each) => (
        <Button key={each.player} onClick={() => onChoose(each)}>
          <Face of={each} /> <bdi>{each.name}</bdi>
        </Button>
      ))}
    </Group>
  );
}
