import type { Team } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { useDoors, useSitDown } from "shared/room/doors";
import { t } from "shared/text";
import { isDealt, playerWith } from "shared/text/wording";
import { Button } from "shared/ui/controls";

/** The likeliest thing for an operative's phone to do with a seat: open its own, take it, or lend itself
 * to a guest who is `awaited` there. */
export function SeatButton({ team, awaited }: { team: Team; awaited?: boolean }) {
  const { view, you, me, may } = useRoom();
  const { sit } = useDoors();
  const sitDown = useSitDown();
  const { player, offered } = view.seats[team] ?? {};
  if (!me || you.role !== "operative") return null;

  if (player === me.id) {
    return (
      <Button look="primary" onClick={() => sitDown(team)}>
        {t(isDealt(view) ? "seat.open" : "seat.back")}
      </Button>
    );
  }
  const guest = playerWith(player ?? offered, view);
  const wantsPhone = isDealt(view) ? awaited || !player : guest?.needs_pin;
  if (guest?.guest && wantsPhone && view.settings.pins) {
    return (
      <Button onClick={() => sit({ team, player: guest.id })}>{t("seat.lend", { name: guest.name })}</Button>
    );
  }
  // In the lobby, whoever wants a seat says so where it is shown.
  const isWanted = offered === me.id || (isDealt(view) && may("choose") && me.sides.includes(team));
  const wantedElsewhere = view.mode.seats.some(
    (each) => each !== team && view.seats[each]?.offered === me.id,
  );
  if (player || you.seat || wantedElsewhere || !isWanted) return null;
  return (
    <Button look="primary" onClick={() => sitDown(team)}>
      {t("seat.take")}
    </Button>
  );
}
