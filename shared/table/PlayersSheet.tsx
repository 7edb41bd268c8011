import { useState } from "preact/hooks";
import type { PlayerView, Team } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { t } from "shared/text";
import { holderName, teamName } from "shared/text/wording";
import { Button, PinField } from "shared/ui/controls";
import { Icon } from "shared/ui/Icon";
import { Careful, type Closable, Opener, Sheet } from "shared/ui/Sheet";

export function PlayersSheet({ onClose }: Closable) {
  const { view, runsTable, act } = useRoom();
  const seated = view.mode.seats.map((team) => view.seats[team]?.player);
  const operatives = view.players.filter(({ id }) => !seated.includes(id));
  const mayShuffle = runsTable && !view.game && view.mode.seats.length > 1 && operatives.length > 1;
  return (
    <Sheet title={t("players")} onClose={onClose}>
      <ul class="people">
        {view.mode.seats.map((team) => (
          <SeatRow key={team} team={team} />
        ))}
        {operatives.map((player) => (
          <OperativeRow key={player.id} player={player} />
        ))}
      </ul>
      {mayShuffle && <Button onClick={() => act({ type: "shuffle_teams" })}>{t("players.shuffle")}</Button>}
    </Sheet>
  );
}

function SeatRow({ team }: { team: Team }) {
  const { view, role, runsTable, act } = useRoom();
  const holder = holderName(team, view);
  const claimed = view.seats[team]?.has_pin;
  const seat = t("seat.of", { team: teamName(team, view) });
  return (
    <li>
      <Icon name={team} />
      <p>
        <bdi>{holder ?? t("seat.empty")}</bdi> <span class="hint">{seat}</span>
      </p>
      {runsTable && claimed && (
        <Careful
          label={t("seat.clear")}
          question={t("seat.clear.question", { team: teamName(team, view) })}
          onYes={() => act({ type: "empty_seat", team })}
        />
      )}
      {runsTable && !claimed && (
        <Opener label={t("seat.set_pin")}>{(close) => <PinSheet team={team} onClose={close} />}</Opener>
      )}
      {role.kind === "operative" && claimed && (
        <Button onClick={() => act({ type: "ask_seat", team })}>{t("seat.ask")}</Button>
      )}
    </li>
  );
}

function OperativeRow({ player: { id, name, sides } }: { player: PlayerView }) {
  const { view, runsTable, act } = useRoom();
  const only = sides.length === 1 && sides[0];
  return (
    <li>
      <Icon name={only || "double"} />
      <p>
        <bdi>{name}</bdi> <span class="hint">{only ? teamName(only, view) : t("team.both")}</span>
      </p>
      {runsTable && (
        <Careful
          label={t("players.remove")}
          question={t("players.remove.question", { name })}
          onYes={() => act({ type: "remove_player", player: id })}
        />
      )}
    </li>
  );
}

function PinSheet({ team, onClose }: Closable & { team: Team }) {
  const { act } = useRoom();
  const [pin, setPin] = useState("");
  const submit = async (event: Event) => {
    event.preventDefault();
    if (await act({ type: "set_pin", team, pin })) onClose();
  };
  return (
    <Sheet title={t("seat.set_pin")} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <PinField label={t("pin")} hint={t("seat.set_pin.line")} value={pin} onText={setPin} />
        <Button look="primary" type="submit">
          {t("save")}
        </Button>
      </form>
    </Sheet>
  );
}
