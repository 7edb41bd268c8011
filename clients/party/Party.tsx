import { AfterGame } from "clients/lobby/AfterGame";
import { Tools } from "clients/menu/Tools";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { isTvSized } from "shared/device/screen";
import type { PartyView } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { Stage, Who } from "shared/stage/Stage";
import { t } from "shared/text";
import { Character } from "shared/ui/Character";
import { IconButton } from "shared/ui/controls";
import { Portraits } from "shared/ui/Face";
import { Fit } from "shared/ui/Fit";
import { Actions } from "./Actions";
import { AfterClass } from "./AfterClass";
import { adviceFor, noticeFor } from "./advice";
import { Bravos } from "./Bravos";
import { Cards } from "./Cards";
import { Ending, endingWords } from "./Ending";
import { isLastClue, listed, ownCircle, peopleOf, placeOf, tableName } from "./facts";
import { EndingBand, PartyBand } from "./PartyBand";
import { Leaders, Race, TableRace } from "./Race";
import { revealWords, victims } from "./reveal";
import { Scoreboard } from "./Scoreboard";
import { SoFarSheet } from "./SoFarSheet";
import { useScannedTable } from "./Tables";
import { useAnswer } from "./useAnswer";
import { useAwake } from "./useAwake";
import { useBeat } from "./useBeat";
import { useCountUp } from "./useCountUp";
import { usePartySounds } from "./usePartySounds";
import { Written } from "./Written";

const PHONE_ROWS = 3;

export function PartyScreen({ menu }: { menu: ComponentChildren }) {
  const { party } = useRoom().view;
  return party && <Party party={party} menu={menu} />;
}

/** A party game, on any screen. A phone follows its own circle, and the TV the only one or else the race. */
function Party({ party, menu }: { party: PartyView; menu: ComponentChildren }) {
  const room = useRoom();
  const { view, me, may, act } = room;
  const { phase, written } = view;
  const people = peopleOf(view);
  const own = ownCircle(party, me?.id);
  const circle = own ?? (party.circles.length === 1 ? party.circles[0] : undefined);
  const caught = circle ? victims(circle, people) : [];
  const beat = useBeat(caught.length > 0);
  const reached = useCountUp(party);
  const answer = useAnswer(party);
  const [looksUp, setLooksUp] = useState(false);
  useAwake(party, Boolean(answer && !answer.answered));
  useScannedTable();
  usePartySounds(party, beat, Boolean(answer));

  const isOver = phase === "over";
  const gained = beat === "scores";
  const counted = gained && !(phase === "reveal" && isLastClue(party));
  const scores = { ...party.scores };
  for (const [id, gain] of Object.entries(counted ? {} : party.gains)) scores[id] = (scores[id] ?? 0) - gain;
  const standings = { party, scores, gained: counted };

  const isSpectator = !me && isTvSized();
  const showsLeaders = phase === "write" && isSpectator && party.stage.length > 0;
  const showsRace = !circle || (phase === "write" ? isSpectator && party.round > 1 : !circle.clue && own);
  let cards = <Cards {...{ party, circle, beat, answer }} />;
  if (showsRace) cards = <Race {...standings} />;
  if (showsLeaders) cards = <Leaders party={party} />;
  if (written) cards = <Written {...{ party, written }}>{cards}</Written>;
  if (isOver) cards = <Ending party={party} reached={reached} />;

  const told = circle?.meant ? revealWords(party, circle, people) : "";
  const advice = isOver ? "" : adviceFor(room, party, own);
  const notice = isOver ? endingWords(party) : noticeFor(room, party);
  const line = notice || (me ? "" : (gained && (party.round > 1 || caught.length) && told) || advice);
  const points = t("party.points", { points: scores[me?.id ?? ""] ?? 0 });
  const rail = !isOver && (
    <>
      {me && !written && <Who me={me}>{[tableName(me.table), points].filter(Boolean).join(" · ")}</Who>}
      {showsRace && !showsLeaders ? (
        <TableRace party={party} gained={counted} />
      ) : (
        <Scoreboard {...standings} class="ranks--rail" rows={me ? PHONE_ROWS : listed(party)} />
      )}
    </>
  );
  const tools = (
    <Tools menu={menu}>
      {!isOver && may("run") && (
        <IconButton
          icon="pause"
          label={t("clock.pause")}
          aria-pressed={party.paused}
          onClick={() => act({ type: "pause", paused: !party.paused })}
        />
      )}
      {!isOver && !isSpectator && (
        <IconButton
          icon="list"
          label={t("party.so_far")}
          aria-haspopup="dialog"
          onClick={() => setLooksUp(true)}
        />
      )}
    </Tools>
  );
  const afterwards = view.preset === "class" && may("read_report") ? <AfterClass /> : <AfterGame />;
  return (
    <>
      <Stage
        look={isOver && reached > 1 ? "party party--counting" : "party"}
        inviting={!me}
        moment={String(view.step)}
        band={
          isOver ? (
            <EndingBand party={party} isDone={reached === 1} />
          ) : (
            <PartyBand {...{ party, circle, gained }} />
          )
        }
        urgent={Boolean(notice)}
        line={
          <Fit class={`party__notice ${notice ? "party__notice--urgent" : ""}`} of={line}>
            {line}
          </Fit>
        }
        actions={
          <>
            {notice && <p class="party__aside">{notice}</p>}
            {isOver ? afterwards : <Actions {...{ party, own, beat, answer, advice }} />}
          </>
        }
        said={gained && `${told} ${told && me ? `${points} ${placeOf(scores, me.id)}` : ""}`}
        {...{ rail, tools }}
      >
        {cards}
        <Bravos key={view.step} circles={circle ? [circle] : party.circles} />
      </Stage>
      {looksUp && !isOver && (
        <SoFarSheet {...{ party, scores }} isTurning={!gained} onClose={() => setLooksUp(false)} />
      )}
      {beat === "assassin" && (
        <div class="moment moment--assassin moment--party" aria-hidden="true">
          <Character part="assassin" />
          <p class="moment__title">{t("moment.assassin")}</p>
          <Portraits people={caught} most={5} />
        </div>
      )}
    </>
  );
}
