import type { Team } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { useSitDown } from "shared/room/doors";
import { t } from "shared/text";
import { isSeated, isTeacher, seatName } from "shared/text/wording";
import { Button, Group } from "shared/ui/controls";
import { Face } from "shared/ui/Face";
import { type Closable, Sheet } from "shared/ui/Sheet";

/** The table can name anybody. Any other player can only offer themselves. */
export function GiverSheet({ team, onClose }: Closable & { team: Team }) {
  const { view, you, me, may, act } = useRoom();
  const sitDown = useSitDown();
  const { player: holder } = view.seats[team] ?? {};
  const people = view.players.filter(
    (each) => each.id === holder || !(isSeated(each, view) || isTeacher(each.id, view)),
  );
  const ofTeam = people.filter(({ sides }) => sides.includes(team));
  // Somebody from the other team would leave that short, so they are offered only where there is no choice.
  const choices = ofTeam.length > 1 ? ofTeam : people;
  const offer = (player: string) =>
    act({ type: "offer_seat", team, player }).then((done) => done && onClose());
  const volunteer = () => {
    onClose();
    sitDown(team);
  };
  return (
    <Sheet title={seatName(team, view)} onClose={onClose}>
      {me && !you.seat && !holder && !isTeacher(me.id, view) && (
        <Button look="primary" onClick={volunteer}>
          {t("seat.volunteer")}
        </Button>
      )}
      {may("assign_seats") && (
        <Group label={t("seat.who")}>
          {choices.map((each) => (
            <Button
              key={each.id}
              aria-pressed={each.id === view.next_spymasters[team]}
              onClick={() => offer(each.id)}
            >
              <Face of={each} /> <bdi>{each.name}</bdi>
            </Button>
          ))}
        </Group>
      )}
    </Sheet>
  );
}
