import type { PartyView } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { clueWords } from "shared/text/wording";
import { Face } from "shared/ui/Face";
import { Fit } from "shared/ui/Fit";
import { owing, peopleOf } from "./facts";

/** For a screen that follows no circle: every clue of the turn, and how far its picking is. */
export function Circles({ party }: { party: PartyView }) {
  const { view } = useRoom();
  const people = peopleOf(view);
  const playing = party.circles.filter(({ clue }) => clue);
  return (
    <ul class={`circles circles--${playing.length > 6 ? 3 : 2}`}>
      {playing.map((circle, place) => {
        const giver = people[circle.giver ?? ""];
        const words = circle.clue && clueWords(circle.clue, party);
        return (
          <li key={circle.giver} style={{ animationDelay: `${place * 0.08}s` }}>
            <p class="circles__giver">
              {giver && <Face of={giver} />} <bdi>{giver?.name}</bdi>
            </p>
            <Fit class="circles__clue" of={words}>
              {words}
            </Fit>
            <p class="circles__pickers">
              {owing(view, [circle]).map((id) => (
                <span key={id} class={party.answered.includes(id) ? "" : "ranks__waiting"}>
                  <Face of={people[id] ?? { face: 0 }} />
                </span>
              ))}
            </p>
          </li>
        );
      })}
    </ul>
  );
}
