import type { PartyView } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { Confetti } from "shared/stage/Confetti";
import { t } from "shared/text";
import { Face, Portraits } from "shared/ui/Face";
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
  const people = peopleOf(view);
  const ranked = ranking(scores);
  const mine = ranked.slice(rows).filter(({ id }) => id === me?.id);
  const shown = [...ranked.slice(0, rows - mine.length), ...mine].map((each, row) => ({ ...each, row }));
  const asked = owing(view, party.circles);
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
              {person && <Face of={person} />}
              <bdi class="ranks__name">{person?.name}</bdi>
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

export function FinalScores({ party }: { party: PartyView }) {
  const { view, me } = useRoom();
  const people = peopleOf(view);
  const ranked = ranking(party.scores);
  const others = ranked.filter(({ rank }) => rank > 1);
  return (
    <div class="final">
      <Confetti />
      <Fit class="final__winners" of={party.winners.join()}>
        <Portraits people={party.winners.map((id) => people[id] ?? { name: "", face: 0 })} />
      </Fit>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <ol class={`final__others ${others.length > 7 ? "final__others--many" : ""}`} tabIndex={0}>
        {others.map(({ id, score, rank }) => (
          <li key={id} class={id === me?.id ? "me" : ""}>
            <small>{rank}</small> <Face of={people[id] ?? { face: 0 }} />
            <bdi class="ranks__name">{people[id]?.name}</bdi> <b>{score}</b>
          </li>
        ))}
      </ol>
    </div>
  );
}
