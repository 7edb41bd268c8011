import { Grid } from "shared/grid/Grid";
import type { BestClueView, PartyView } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { StrikeNow } from "shared/room/StrikeNow";
import { Confetti } from "shared/stage/Confetti";
import { Steps } from "shared/stage/Steps";
import { comma, t } from "shared/text";
import { clueWords } from "shared/text/wording";
import { Character } from "shared/ui/Character";
import { Face } from "shared/ui/Face";
import { Fit } from "shared/ui/Fit";
import { listed, peopleOf, ranking, tableName } from "./facts";
import { Credit } from "./Quote";
import { facesOf, revealed } from "./reveal";
import { TableChoice } from "./Tables";

const MOST_FACES = 8;

/** The result. `reached` is the best place that has been named. */
export function Ending({ party, reached }: { party: PartyView; reached: number }) {
  const { view, me } = useRoom();
  const people = peopleOf(view);
  const ranked = ranking(party.scores);
  const steps = [1, 2, 3]
    .map((place) => ({ place, those: ranked.filter(({ rank, score }) => rank === place && score) }))
    .filter(({ those }) => those.length)
    .map(({ place, those }) => ({
      place,
      people: facesOf(
        those.map(({ id }) => id),
        people,
      ),
      label: String(those[0]?.score),
    }));
  const others = ranked.slice(0, listed(party)).filter(({ rank, score }) => rank > 3 || !score);
  const isDone = reached === 1;
  const tables = party.winning_tables.map(tableName).join(comma());
  const seated = view.players.filter(({ id }) => party.winning_tables.includes(party.seating[id] ?? 0));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <div class={`ending ${isDone ? "ending--done" : ""} ${party.best ? "" : "ending--alone"}`} tabIndex={0}>
      {isDone && (
        <div class="ending__confetti">
          <Confetti />
        </div>
      )}
      <div class="ending__places">
        <Steps steps={steps} reached={reached} />
        {others.length > 0 && (
          <Fit class="ending__others ending__later" of={others.length}>
            <ol>
              {others.map(({ id, score, rank }) => (
                <li key={id} class={id === me?.id ? "me" : ""}>
                  <small>{rank}</small> <Face of={people[id] ?? { face: 0 }} /> <bdi>{people[id]?.name}</bdi>{" "}
                  <small>{score}</small>
                </li>
              ))}
            </ol>
          </Fit>
        )}
        {tables && (
          <Fit class="ending__table ending__later" of={tables}>
            <Character part="trophy" /> {t("party.table.wins", { tables })} ·{" "}
            {party.tables?.[party.winning_tables[0] ?? ""]}{" "}
            {seated.length <= MOST_FACES && seated.map((each) => <Face key={each.id} of={each} />)}
          </Fit>
        )}
        {isDone && me && !party.seating[me.id] && <TableChoice />}
      </div>
      {party.best && <ClueOfTheGame party={party} best={party.best} />}
    </div>
  );
}

function ClueOfTheGame({ party, best }: { party: PartyView; best: BestClueView }) {
  const people = peopleOf(useRoom().view);
  const board = { layout: party.layout, cards: best.cards };
  const words = best.clue && clueWords(best.clue, board);
  return (
    <section class="ending__clue ending__later">
      <div class="ending__quote">
        <Fit class="" of={words}>
          <h2>{t("party.best.game")}</h2>
          <p class="quote__clue">{words}</p>
          <Credit giver={people[best.giver ?? ""]} points={best.points} bravos={best.bravos.length} />
        </Fit>
        <StrikeNow giver={best.giver} round={best.round} />
      </div>
      <div class="ending__board">
        <Grid {...revealed(board, { ...best, picks: {} }, people, "scores")} />
      </div>
    </section>
  );
}

/** Why the game ended early, and what came of the clues that were left. */
export function endingWords({ ended_by, made_up, round, turn, turns }: PartyView): string {
  const [points] = Object.values(made_up);
  const unplayed = ended_by && (turn === 0 || turn < turns) && t("party.unplayed", { round });
  const clues = points === undefined ? unplayed : t("party.made_up", { points });
  return [ended_by === "time" && t("party.time_up"), clues].filter(Boolean).join(" ");
}
