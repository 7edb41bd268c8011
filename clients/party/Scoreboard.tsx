import type { PartyView } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { PupilName } from "shared/room/PupilName";
import { usePupils } from "shared/room/usePupils";
import { t } from "shared/text";
import { Face } from "shared/ui/Face";
import { Fit } from "shared/ui/Fit";
import { Icon } from "shared/ui/Icon";
import { owing, peopleOf, ranking } from "./facts";

interface Props {
  party: PartyView;
  scores: Record<string, number>;
  /** Whether `scores` has this reveal's gains in it. */
  gained: boolean;
  rows: number;
  class: string;
}

/** The best, and this phone's player. Rows keep their place in the page, so that they can slide past each other. */
export function Scoreboard({ party, scores, gained, rows, class: look }: Props) {
  const { view, me } = useRoom();
  const { realName } = usePupils();
  const people = peopleOf(view);
  const ranked = ranking(scores);
  const mine = ranked.slice(rows).filter(({ id }) => id === me?.id);
  const shown = [...ranked.slice(0, rows - mine.length), ...mine].map((each, row) => ({ ...each, row }));
  const most = ranked[0]?.score || 1;
  const asked = owing(view, party);
  return (
    <ol class={`ranks ${look}`} aria-label={t("scores")}>
      {shown
        .sort((a, b) => (a.id < b.id ? -1 : 1))
        .map(({ id, score, rank, row }) => {
          const person = people[id];
          const gain = gained && party.gains[id];
          const waiting = asked.includes(id) && !party.answered.includes(id);
          return (
            <li
              key={id}
              value={rank}
              class={`${waiting ? "ranks__waiting" : ""} ${id === me?.id ? "me" : ""}`}
              style={{ height: `${100 / rows}%`, transform: `translateY(${row * 100}%)` }}
            >
              <i class="ranks__bar" style={{ transform: `scaleX(${score / most})` }} />
              {rank > rows && <small class="ranks__place">{rank}</small>}
              {person && <Face of={person} />}
              <Fit class="ranks__name" of={`${person?.name} ${realName(id)}`}>
                <bdi>
                  <PupilName id={id} name={person?.name ?? ""} />
                </bdi>
              </Fit>
              {asked.includes(id) && !waiting && <Icon name="tick" />}
              {gain ? (
                <bdi dir="ltr" class="ranks__gain">
                  +{gain}
                </bdi>
              ) : null}
              <b>{score}</b>
            </li>
          );
        })}
    </ol>
  );
}
