import { AfterGame } from "clients/lobby/AfterGame";
import { Tools } from "clients/menu/Tools";
import type { ComponentChildren } from "preact";
import { Grid } from "shared/grid/Grid";
import type { CircleView, Identity, PartyView } from "shared/protocol";
import { type Room, useRoom } from "shared/room/context";
import { Stage, Who } from "shared/stage/Stage";
import { t } from "shared/text";
import { Character } from "shared/ui/Character";
import { Button, IconButton } from "shared/ui/controls";
import { Portraits } from "shared/ui/Face";
import { Fit } from "shared/ui/Fit";
import { AfterClass } from "./AfterClass";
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

export function PartyScreen({ menu }: { menu: ComponentChildren }) {
  const { party } = useRoom().view;
  return party && <Party party={party} menu={menu} />;
}

/** A party game, on any screen. A phone follows its own circle, and the TV the best-read one. */
function Party({ party, menu }: { party: PartyView; menu: ComponentChildren }) {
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
  usePartySounds(party, circle, beat, Boolean(answer));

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
  const rail = (
    <>
      {me && <Who me={me}>{t("party.points", { points: scores[me.id] ?? 0 })}</Who>}
      {running && <Scoreboard {...board} class="ranks--rail" rows={me ? PHONE_ROWS : TV_ROWS} />}
    </>
  );
  const tools = (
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
  );
  const actions = (
    <>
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
      {!running && (view.preset === "class" && may("read_report") ? <AfterClass /> : <AfterGame />)}
    </>
  );
  return (
    <>
      <Stage
        look="party"
        inviting={!me}
        moment={String(view.step)}
        band={<PartyBand party={party} circle={circle} />}
        line={
          <Fit class="party__line party__line--tv" of={line}>
            {!me && line}
          </Fit>
        }
        said={`${told} ${told && me ? t("party.points", { points: party.scores[me.id] ?? 0 }) : ""}`}
        {...{ rail, tools, actions }}
      >
        {written && running ? <Written {...{ party, written }}>{cards}</Written> : cards}
      </Stage>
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
  if (phase === "over") return <FinalScores party={party} />;
  if (circle?.picks) return <Grid {...revealed(party, circle, peopleOf(view), beat)} />;
  if (phase === "pick" && !circle) return <Circles party={party} />;
  // While one picks, one's own hand would only mislead.
  const own = phase === "write" ? hand : null;
  const identities = party.cards.map((_, place): Identity | undefined => {
    if (own?.assassins.includes(place)) return "assassin";
    return own?.agents.includes(place) ? "agent" : undefined;
  });
  return (
    <Grid
      board={party}
      look={own ? "grid--key" : ""}
      identities={own && identities}
      selection={me && answer?.selection}
    />
  );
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
