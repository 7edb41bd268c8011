import { useRef } from "preact/hooks";
import type { PartyView } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { useNewest } from "shared/room/hooks";
import { StrikeNow } from "shared/room/StrikeNow";
import { t } from "shared/text";
import { Face } from "shared/ui/Face";
import { Fit } from "shared/ui/Fit";
import { listed, owing, peopleOf, ranking, tableName } from "./facts";
import { cardsAt, Quote } from "./Quote";
import { Scoreboard } from "./Scoreboard";

const MOST_TABLES_LISTED = 5;

interface Props {
  party: PartyView;
  scores: Record<string, number>;
  /** Whether the phones have been shown this reveal. */
  gained: boolean;
}

/** For a screen whose board would be nobody's: the standings, and the clues that deserve a look. */
export function Race({ party, scores, gained }: Props) {
  const { view } = useRoom();
  const people = peopleOf(view);
  // The last turn's stay until this one's have been shown, but a clue that is struck does not.
  const struck = useNewest(/^(clue_struck|pupil_removed)/);
  const shown = useRef({ struck, clues: view.read_best });
  if (gained) shown.current = { struck, clues: view.read_best };
  const readBest = shown.current.struck === struck ? shown.current.clues : [];
  const { best } = party;
  if (!Object.values(scores).some(Boolean)) return <Roll party={party} />;
  const quotes = best?.clue
    ? [{ ...best, clue: best.clue, cards: cardsAt(best.cards, best.meant), bravos: best.bravos.length }]
    : (readBest ?? []).map((each) => ({ ...each, cards: cardsAt(party.cards, each.meant) }));
  return (
    <div class={`race ${quotes.length ? "" : "race--alone"}`}>
      <section>
        <h2>{t("party.standings")}</h2>
        <Scoreboard {...{ party, scores, gained }} class="ranks--race" rows={listed(party)} />
      </section>
      {quotes.length > 0 && (
        <section>
          <h2>{best ? t("party.best.round", { round: best.round }) : t("party.read_best")}</h2>
          {quotes.map((quote) => (
            <div key={quote.giver} class={`race__quote ${best ? "race__quote--best" : ""}`}>
              <Fit class="" of={quote.clue.word}>
                <Quote {...quote} giver={people[quote.giver ?? ""]} />
              </Fit>
              <StrikeNow giver={quote.giver} round={best?.round ?? party.round} />
            </div>
          ))}
        </section>
      )}
    </div>
  );
}

/** Until there is a race: everybody's face, which lights up with their answer. */
function Roll({ party }: { party: PartyView }) {
  const { view } = useRoom();
  const people = peopleOf(view);
  const asked = owing(view, party);
  const playing = Object.keys(party.scores).filter((id) => !party.departed[id]);
  return (
    <Fit class="roll" of={playing.length}>
      {playing.map((id) => (
        <span key={id} class={asked.includes(id) && !party.answered.includes(id) ? "ranks__waiting" : ""}>
          <Face of={people[id] ?? { face: 0 }} />
        </span>
      ))}
    </Fit>
  );
}

export function TableRace({ party, gained }: Omit<Props, "scores">) {
  const shown = useRef(party.tables);
  if (gained) shown.current = party.tables;
  return (
    <ol class="table-race">
      {ranking(shown.current ?? {})
        .filter(({ score }) => score)
        .slice(0, MOST_TABLES_LISTED)
        .map(({ id, score, rank }) => (
          <li key={id} value={rank}>
            <span class="ranks__name">{tableName(id)}</span> <b>{score}</b>
          </li>
        ))}
    </ol>
  );
}

/** The three who write a crowd's final. */
export function Leaders({ party }: { party: PartyView }) {
  const people = peopleOf(useRoom().view);
  return (
    <ol class="leaders">
      {party.stage.map((id, place) => {
        const person = people[id];
        const hasWritten = party.answered.includes(id);
        return (
          person &&
          (hasWritten || !party.departed[id]) && (
            <li key={id} style={{ animationDelay: `${(party.stage.length - place) * 0.9}s` }}>
              <Fit class="leaders__who" of={person.name}>
                <Face of={person} /> <bdi>{person.name}</bdi>
                <p>{party.scores[id]}</p>
                <p class={hasWritten ? "leaders__ready" : "leaders__writing"}>
                  {hasWritten ? t("party.in") : "…"}
                </p>
              </Fit>
            </li>
          )
        );
      })}
    </ol>
  );
}
