import { later } from "clients/later";
import { useState } from "preact/hooks";
import type { Team } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { usePupils } from "shared/room/usePupils";
import { t } from "shared/text";
import { playerWith } from "shared/text/wording";
import { Face } from "shared/ui/Face";
import { Icon } from "shared/ui/Icon";

const GiverSheet = later("GiverSheet");

/** Who will give a team's clues. Whoever may change that taps it. */
export function Giver({ team }: { team: Team }) {
  const { view, you, me, may } = useRoom();
  const { fullName } = usePupils();
  const [open, setOpen] = useState(false);
  const seat = view.seats[team];
  const giver = playerWith(view.next_spymasters[team], view);
  const maySit = me && !you.seat && !seat?.player && (may("choose") || seat?.has_pin);
  const told = (
    <>
      {giver ? <Face key={giver.id} of={giver} /> : <Icon name="key" />}
      <span class="team__giver">
        <bdi class={giver && giver === me ? "me" : ""}>
          {giver ? fullName(giver.id, giver.name) : t("seat.empty")}
        </bdi>{" "}
        {giver && <small>{t("seat.gives")}</small>}
      </span>
    </>
  );
  const look = `team__seat ${giver ? "" : "team__seat--empty"}`;
  if (!(maySit || (may("assign_seats") && view.players.length))) return <p class={look}>{told}</p>;
  return (
    <>
      <button type="button" class={look} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {told} <Icon name="more" />
      </button>
      {open && <GiverSheet team={team} onClose={() => setOpen(false)} />}
    </>
  );
}
