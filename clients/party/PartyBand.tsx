import type { CircleView, PartyView } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { useCountdown } from "shared/room/hooks";
import { StrikeNow } from "shared/room/StrikeNow";
import { t } from "shared/text";
import { clueWords, namesOf } from "shared/text/wording";
import { Face } from "shared/ui/Face";
import { Fit } from "shared/ui/Fit";
import { Icon } from "shared/ui/Icon";
import { owing, peopleOf, placeOf } from "./facts";
import { sumWords } from "./sums";

const HURRY_SECONDS = 10;
const MOST_NAMED = 3;

interface Props {
  party: PartyView;
  circle: CircleView | undefined;
  /** Whether this reveal's points have been shown. */
  gained: boolean;
}

/** What everybody is to do, or the clue of the circle that this screen follows. */
export function PartyBand({ party, circle, gained }: Props) {
  const { view, me } = useRoom();
  const { phase } = view;
  const clue = circle?.clue;
  const giver = clue && peopleOf(view)[circle.giver ?? ""];
  const seconds = useCountdown(party.deadline);
  const left = useCountdown(party.ends);
  const round = roundName(party);

  let main = t(phase === "write" ? "party.write" : "party.picking");
  if (phase === "write" && party.stage.length) main = t("party.stage");
  if (phase === "reveal") main = t("party.revealing");
  if (clue) main = clueWords(clue, party);
  const place = { name: giver?.name ?? round, place: party.turn, count: party.turns };
  const detail = [
    party.paused ? t("party.paused") : phase === "write" ? round : t("replay.place", place),
    left !== null && t("party.minutes", { minutes: Math.ceil(left / 60) }),
  ]
    .filter(Boolean)
    .join(" · ");
  const sum =
    !me && gained && circle && party.sum && sumWords(party.sum, circle, party.gains[circle.giver ?? ""] ?? 0);
  const asked = owing(view, party);
  const isUrgent = phase !== "reveal" && seconds !== null && seconds <= HURRY_SECONDS;
  return (
    <div class={`band fill--${phase === "write" ? "agent" : "double"}`}>
      {giver ? <Face key={circle.giver} of={giver} /> : <Icon name="agent" />}
      <div class={`band__text ${clue ? "" : "band__text--waiting"}`} role="status">
        <Fit key={main} class="band__main band__main--lands" of={main}>
          {main}
        </Fit>
        <Fit class={`band__detail ${sum ? "band__detail--sum" : ""}`} of={detail + sum}>
          {detail} {sum && <b class="band__sum">{sum}</b>}
        </Fit>
      </div>
      {clue && <StrikeNow giver={circle.giver} round={party.round} />}
      {asked.length > 0 && (
        <p class="party__count">
          <span class="unseen">{t("party.answered")}</span>
          <bdi dir="ltr">
            {asked.filter((id) => party.answered.includes(id)).length}/{asked.length}
          </bdi>
        </p>
      )}
      {seconds !== null && (
        <p class={`clock ${isUrgent ? "clock--hurry" : ""}`} role="timer">
          {seconds}
        </p>
      )}
    </div>
  );
}

function roundName({ round, rounds, ends, final, stage }: PartyView): string {
  if (final) return t(stage.length ? "party.final" : "party.final.double");
  return ends === null ? t("party.round", { round, rounds }) : t("party.round.timed", { round });
}

/** It names the winners once the ending has reached them, and tells a phone its own place. */
export function EndingBand({ party, isDone }: { party: PartyView; isDone: boolean }) {
  const { view, me } = useRoom();
  const people = peopleOf(view);
  const winners = party.winners.map((id) => people[id]);
  let main = t("result.wins", { team: namesOf(winners) });
  if (winners.length > MOST_NAMED) main = t("party.shared", { count: winners.length });
  if (!winners.length) main = t("news.nobody_scored");
  if (!isDone) main = t("party.ending");
  const own = me && party.scores[me.id];
  const detail = isDone &&
    own !== undefined && [placeOf(party.scores, me?.id), t("party.points", { points: own })];
  return (
    <div class={`band fill--${isDone ? "agent" : "double"}`}>
      <Icon name="agent" />
      <div class="band__text" role="status">
        <Fit key={main} class="band__main band__main--lands" of={main}>
          {main}
        </Fit>
        {me && (
          <Fit class="band__detail" of={String(detail)}>
            {detail ? detail.filter(Boolean).join(" · ") : ""}
          </Fit>
        )}
      </div>
    </div>
  );
}
