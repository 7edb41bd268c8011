import type { CircleView, PartyView } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { useCountdown } from "shared/room/hooks";
import { t } from "shared/text";
import { clueWords, namesOf } from "shared/text/wording";
import { Face } from "shared/ui/Face";
import { Fit } from "shared/ui/Fit";
import { Icon } from "shared/ui/Icon";
import { owing, peopleOf } from "./facts";

const HURRY_SECONDS = 10;
const MOST_NAMED = 3;

/** What everybody is to do, or the clue of the circle that this screen follows. */
export function PartyBand({ party, circle }: { party: PartyView; circle: CircleView | undefined }) {
  const { view } = useRoom();
  const { phase } = view;
  const people = peopleOf(view);
  const clue = circle?.clue;
  const giver = clue && people[circle.giver ?? ""];
  const seconds = useCountdown(phase === "reveal" ? null : party.deadline);
  const left = useCountdown(party.ends);
  const round =
    left === null
      ? t("party.round", { round: party.round, rounds: party.rounds })
      : t("party.round.timed", { round: party.round, minutes: Math.ceil(left / 60) });
  const place = { name: giver?.name ?? round, place: party.turn, count: party.turns };

  let main = t(phase === "write" ? "party.write" : "party.picking");
  let detail = phase === "write" ? round : t("replay.place", place);
  if (clue) main = clueWords(clue, party);
  if (phase === "over") {
    const winners = party.winners.map((id) => people[id]);
    main = winners.length > MOST_NAMED ? t("result.won") : t("result.wins", { team: namesOf(winners) });
    detail = t("party.points", { points: party.scores[party.winners[0] ?? ""] ?? 0 });
  }
  const asked = owing(view, party.circles);
  return (
    <div class={`band fill--${phase === "pick" || phase === "reveal" ? "double" : "agent"}`}>
      {giver ? <Face key={circle.giver} of={giver} /> : <Icon name="agent" />}
      <div class={`band__text ${clue || phase === "over" ? "" : "band__text--waiting"}`} role="status">
        <Fit key={main} class="band__main band__main--lands" of={main}>
          {main}
        </Fit>
        <Fit class="band__detail" of={`${detail} ${party.paused}`}>
          {party.paused ? t("news.clock_paused") : detail}
        </Fit>
      </div>
      {asked.length > 0 && (
        <p class="party__count">
          <span class="unseen">{t("party.answered")}</span>
          <bdi dir="ltr">
            {asked.filter((id) => party.answered.includes(id)).length}/{asked.length}
          </bdi>
        </p>
      )}
      {seconds !== null && (
        <p class={`clock ${seconds <= HURRY_SECONDS ? "clock--hurry" : ""}`} role="timer">
          {seconds}
        </p>
      )}
    </div>
  );
}
