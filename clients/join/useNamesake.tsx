import { useState } from "preact/hooks";
import type { Refusal } from "shared/net/api";
import { comeBack } from "shared/net/door";
import { become } from "shared/net/identity";
import { type PlayerView, TEAMS } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { useDoors } from "shared/room/doors";
import { NamesakeSheet } from "shared/room/NamesakeSheet";
import { t } from "shared/text";
import { isClass, playerWith, teamName } from "shared/text/wording";
import { useAttempt } from "shared/ui/alerts";
import type { Closable } from "shared/ui/Sheet";

/** `attempt` turns the server's word that a name is somebody's into the `question`, "Is that you?". */
export function useNamesake(report: (fault: string) => void, typed: string) {
  const { view, you, me } = useRoom();
  const [asked, setAsked] = useState<string>();
  const run = useAttempt(report);
  const attempt = (task: () => Promise<unknown>) =>
    run(() =>
      task().catch((refusal: Refusal) => {
        if (refusal.code !== "name_taken") throw refusal;
        setAsked(refusal.player ?? typed);
      }),
    );
  const close = () => {
    setAsked(undefined);
    report(t("namesake.other"));
  };
  // Under code names the server does not say whose name it is.
  const question = !me && !you.asking && asked && (
    <IsThatYou
      player={playerWith(asked, view)}
      id={asked}
      onAsked={() => setAsked(undefined)}
      onClose={close}
    />
  );
  return { attempt, question };
}

/** At once where that needs nobody's agreement, and otherwise by asking the table. */
export function comeBackAs(code: string, id: string): Promise<unknown> {
  return become(code, id).catch((refusal: Refusal) =>
    refusal.code === "forbidden" ? comeBack(code, id) : Promise.reject(refusal),
  );
}

interface Props extends Closable {
  player: PlayerView | undefined;
  id: string;
  onAsked: () => void;
}

function IsThatYou({ player, id, onAsked, onClose }: Props) {
  const { view } = useRoom();
  const { sit } = useDoors();
  const [fault, setFault] = useState("");
  const attempt = useAttempt(setFault);
  // A seat that its holder's phone never opened has no PIN to ask for.
  const seat = TEAMS.find((team) => view.seats[team]?.player === id && view.seats[team]?.has_pin);
  const confirm = () => {
    if (!seat) return attempt(() => (player ? comeBackAs : comeBack)(view.code, id).then(onAsked));
    onAsked();
    return sit({ team: seat, player: id });
  };
  const line =
    player && view.mode.seats.length
      ? t("namesake.line", { name: player.name, team: teamName(player.team, view) })
      : t(isClass(view) ? "namesake.class" : "namesake.here");
  return <NamesakeSheet {...{ line, fault, onClose }} onYes={confirm} />;
}
