import { useEffect, useState } from "preact/hooks";
import { membership } from "shared/device/storage";
import { become } from "shared/net/identity";
import { type PlayerView, TEAMS } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { useDoors } from "shared/room/doors";
import { t } from "shared/text";
import { folded } from "shared/text/spelling";
import { teamName } from "shared/text/wording";
import { useAttempt } from "shared/ui/alerts";
import { Button, Fault } from "shared/ui/controls";
import { type Closable, Sheet } from "shared/ui/Sheet";

export function sameName(one: string, another: string): boolean {
  return folded(one) === folded(another);
}

/** `isNew` asks "Is that you?" about a name that is in the room, and says whether it was free. */
export function useNamesake(onOtherName: () => void) {
  const { view, me } = useRoom();
  const [asked, setAsked] = useState<string>();
  const namesake = !me && view.players.find(({ id }) => id === asked);
  const isNew = (name: string) => {
    // A join whose answer was lost has put this very phone's name there.
    if (membership(view.code).arriving?.who === name) return true;
    const found = view.players.find((player) => sameName(player.name, name));
    setAsked(found?.id);
    return !found;
  };
  const close = () => {
    setAsked(undefined);
    onOtherName();
  };
  return { isNew, question: namesake && <IsThatYou player={namesake} onClose={close} /> };
}

function IsThatYou({ player, onClose }: Closable & { player: PlayerView }) {
  const { view } = useRoom();
  const { sit } = useDoors();
  const [fault, setFault] = useState("");
  const attempt = useAttempt(setFault);
  const { id, name } = player;
  const seat = TEAMS.find((team) => view.seats[team]?.player === id);
  const confirm = () => (seat ? sit({ team: seat, player: id }) : attempt(() => become(view.code, id)));
  const barred = `${player.admitted} ${view.lead === id}`;
  useEffect(() => {
    if (fault) confirm();
  }, [barred]);
  return (
    <Sheet title={t("namesake")} onClose={onClose}>
      <p>{t("namesake.line", { name, team: teamName(player.team, view) })}</p>
      <Fault>{fault}</Fault>
      <Button look="primary" onClick={confirm}>
        {t("namesake.yes")}
      </Button>
      <Button onClick={onClose}>{t("namesake.no")}</Button>
    </Sheet>
  );
}
