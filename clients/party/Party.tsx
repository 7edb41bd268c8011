import { AfterGame } from "clients/lobby/AfterGame";
import { Tools } from "clients/menu/Tools";
import type { ComponentChildren } from "preact";
import { Grid } from "shared/grid/Grid";
import type { CircleView, Identity, PartyView } from "shared/protocol";
import { type Room, useRoom } from "shared/room/context";
import { Latecomers } from "shared/room/Invite";
import { Knocks } from "shared/room/Knocks";
import { News } from "shared/room/News";
import { Requests } from "shared/room/Requests";
import { t } from "shared/text";
import { Character, useCast } from "shared/ui/Character";
import { Button, IconButton } from "shared/ui/controls";
import { Face, Portraits } from "shared/ui/Face";
import { Fit } from "shared/ui/Fit";
import { useSettling } from "shared/ui/useSettling";
import { AfterLesson } from "./AfterClass";
import { PickForm, WriteForm } from "./AnswerForm";
import { Circles } from "./Circles";
import { bestRead, ownCircle, peopleOf } from "./facts";
import { PartyBand } from "./PartyBand";
import { type Beat, revealed, revealWords, victims } from "./reveal";
import { FinalScores, Scoreboard } from "./Scoreboard";
import { type Answer, useAnswer } from "./useAnswer";
import { useBeat } from "./useBeat";
import { usePartySounds } from "./usePartySounds";
import { Written } from "./Written";

const TV_ROWS = 8;
const PHONE_ROWS = 3;

/** A party game, on any screen. A phone follows its own circle, and the TV the best-read one. */
export function Party({ party, menu }: { party: PartyView; menu: ComponentChildren }) {
  const room = useRoom();
  const { view, me, may, act } = room;
  const { phase, written } = view;
  const people = peopleOf(view);
  const own = ownCircle(party, me?.id);
  const shown = phase === "reveal" || party.circles.length === 1 ? bestRead(party) : undefined;
  const circle = own?.clue ? own : shown;
  const caught = circle ? victims(circle, people) : [];
  const beat = useBeat(caught.length > 0);
  const answer = useAnswer(party);
  useCast();
  usePartySounds(party, circle, beat, Boolean(answer));
  const settling = useSettling(String(view.step));

  const gained = beat === "scores";
  const scores = { ...party.scores };
  for (const [id, gain] of Object.entries(gained ? {} : party.gains)) scores[id] = (scores[id] ?? 0) - gain;
  const board = { party, scores, gained };
  const told = circle?.meant ? revealWords(party, circle, people) : "";
  const line = (gained && told) || lineFor(room, party, own);
  const running = phase !== "over";
  // From somebody who has a hand it only starts the countdown.
  const mayMoveOn =
    running && may("run") && !(view.hand && (party.deadline || party.paused || (answer && !answer.isIn)));
  const cards = <Cards {...{ party, circle, beat, answer }} />;
  return (
    <>
      <main class={`stage party ${me ? "stage--hands-on" : ""} ${running ? "" : "stage--over"}`}>
        <h1 class="unseen">{t("room", { code: view.code })}</h1>
        <PartyBand party={party} circle={circle} />
        <div class={`stage__cards ${settling}`}>
          {written && running ? <Written {...{ party, written }}>{cards}</Written> : cards}
        </div>
        <div class="stage__rail">
          {me && (
            <p class="who">
              <Face of={me} />
              <span class="who__text">
                <bdi>{me.name}</bdi> <small>{t("party.points", { points: scores[me.id] ?? 0 })}</small>
              </span>
            </p>
          )}
          {running && <Scoreboard {...board} class="ranks--rail" rows={me ? PHONE_ROWS : TV_ROWS} />}
          <div class="stage__corner">
            {!me && (running || view.evening) && <Latecomers />}
            <Tools menu={menu}>
              {running && may("run") && (
                <IconButton
                  icon="pause"
                  label={t("clock.pause")}
                  aria-pressed={party.paused}
                  onClick={() => act({ type: "pause", paused: !party.paused })}
                />
              )}
            </Tools>
          </div>
        </div>
        <News>
          <Fit class="party__line party__line--tv" of={line}>
            {!me && line}
          </Fit>
        </News>
        <div class={`stage__actions stack ${settling}`}>
          <Requests />
          {answer && (phase === "write" ? <WriteForm answer={answer} /> : <PickForm answer={answer} />)}
          {running && !answer && (
            <Fit class={`party__line ${me ? "" : "party__line--phone"}`} of={line}>
              {line}
            </Fit>
          )}
          {phase === "reveal" && <Scoreboard {...board} class="ranks--brief" rows={PHONE_ROWS} />}
          {mayMoveOn && (
            <Button look="quiet" onClick={() => act({ type: "move_on" })}>
              {t(view.hand ? "party.hurry" : "party.move_on")}
            </Button>
          )}
          {!running && (view.preset === "class" && may("read_report") ? <AfterLesson /> : <AfterGame />)}
          <Knocks />
        </div>
        <p class="unseen" role="status">
          {told} {told && me && t("party.points", { points: party.scores[me.id] ?? 0 })}
        </p>
      </main>
      {beat === "assassin" && (
        <div class="moment moment--assassin moment--party" aria-hidden="true">
          <Character part="assassin" />
          <p class="moment__title">{t("moment.assassin")}</p>
          <Portraits people={caught} />
        </div>
      )}
    </>
  );
}

interface CardsProps {
  party: PartyView;
  circle: CircleView | undefined;
  beat: Beat;
  answer: Answer | undefined;
}

function Cards({ party, circle, beat, answer }: CardsProps) {
  const { view, me } = useRoom();
  const { phase, hand } = view;
  const game = { layout: party.layout, cards: party.cards };
  if (phase === "over") return <FinalScores party={party} />;
  if (circle?.picks) return <Grid {...revealed(game, circle, peopleOf(view), beat)} />;
  if (phase === "pick" && !circle) return <Circles party={party} />;
  // While one picks, one's own hand would only mislead.
  const own = phase === "write" ? hand : null;
  const identities = party.cards.map((_, place): Identity | undefined => {
    if (own?.assassins.includes(place)) return "assassin";
    return own?.agents.includes(place) ? "agent" : undefined;
  });
  return <Grid game={game} identities={own && identities} selection={me && answer?.selection} />;
}

/** What a screen that is asked for nothing says. The first round teaches itself. */
function lineFor({ view: { phase, hand, written }, me }: Room, party: PartyView, own?: CircleView): string {
  if (phase === "over" || written) return "";
  if (me && !hand && phase !== "reveal") return t("party.next_round");
  if (phase === "write") return t(hand ? "party.struck" : "party.teach.write");
  if (phase === "reveal") return party.round === 1 ? t("party.teach.reveal") : "";
  if (own) return t(own.clue ? "party.yours" : "party.circle_done");
  return t("party.teach.pick");
}
