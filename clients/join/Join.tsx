import { useEffect, useState } from "preact/hooks";
import { isTvSized } from "shared/device/screen";
import { amendMembership, membership, recall, remember } from "shared/device/storage";
import { knock } from "shared/net/door";
import { join } from "shared/net/identity";
import type { PlayerView, Team } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { useDoors } from "shared/room/doors";
import { Trouble } from "shared/room/News";
import { OwnRequest, useRefusal } from "shared/room/Requests";
import { t } from "shared/text";
import { holderName, operativesOf, roomName, seatName, teamName } from "shared/text/wording";
import { Button, Fault, Field } from "shared/ui/controls";
import { Icon } from "shared/ui/Icon";
import { Panel } from "shared/ui/Panel";
import { useNamesake } from "./useNamesake";

/** For a phone that the room does not know. */
export function Join() {
  const { view, you, current, notice } = useRoom();
  const { code, mode } = view;
  const doors = useDoors();
  const [name, setName] = useState(recall("name") ?? "");
  const [fault, setFault] = useState("");
  const { attempt, question } = useNamesake(setFault);
  // Whoever has knocked has given their name already.
  const knockedAs = current && you.admitted && membership(code).asked?.joinAs;
  useEffect(() => {
    if (!knockedAs) return;
    amendMembership(code, { asked: undefined });
    attempt(() => join(view, knockedAs));
  }, [knockedAs]);

  const operate = (team: PlayerView["team"]) => {
    if (name.trim()) remember("name", name);
    attempt(() => join(view, name, team));
  };
  const sit = (team: Team) => {
    if (name.trim()) remember("name", name);
    doors.sit({ team, player: view.seats[team]?.player ?? undefined });
  };
  const type = (text: string) => {
    setName(text);
    setFault("");
  };
  const teams = (
    <div class="row">
      {mode.seats.map((team) => (
        <Button key={team} look={team} onClick={() => operate(team)}>
          <Icon name={team} /> {t("roles.join", { team: teamName(team, view) })}
          {!mode.seats_guess && <small>{t("roles.size", { count: operativesOf(team, view).length })}</small>}
        </Button>
      ))}
    </div>
  );
  const seats = (
    <div class="row">
      {mode.seats.map((team) => (
        <button type="button" key={team} class={`button seat seat--${team}`} onClick={() => sit(team)}>
          <Icon name="key" /> {seatName(team, view)}
          <small dir="auto">{holderName(team, view) ?? t("seat.empty")}</small>
        </button>
      ))}
    </div>
  );
  useRefusal(setFault);
  if (you.asking) {
    return (
      <Panel title={roomName(view)} view={view}>
        <Trouble />
        <OwnRequest />
      </Panel>
    );
  }
  return (
    <Panel title={roomName(view)} view={view}>
      {notice && <p class="request">{notice}</p>}
      <Trouble />
      <Field label={t("name")} maxLength={32} autocapitalize="words" value={name} onText={type} />
      <Fault>{fault || (view.closed && t("invite.closed"))}</Fault>
      {view.closed && (
        <Button look="primary" onClick={() => attempt(() => knock(code, name, true))}>
          {t("door.knock")}
        </Button>
      )}
      {mode.seats_guess ? (
        <>
          <h2>
            {t("roles.side")} <span class="hint">{t("roles.side.line")}</span>
          </h2>
          {seats}
          {mode.seats.every((team) => view.seats[team]?.player) && (
            <>
              <h2>{t("roles.helper")}</h2>
              {teams}
            </>
          )}
        </>
      ) : (
        <>
          <h2>
            {t("roles.operative")} <span class="hint">{t("roles.operative.line")}</span>
          </h2>
          {teams}
          {mode.teams.includes("both") && (
            <Button onClick={() => operate("both")}>
              {t("team.both")} <small>{t("roles.both.line")}</small>
            </Button>
          )}
          <h2>
            {t("roles.spymaster")} <span class="hint">{t("roles.spymaster.line")}</span>
          </h2>
          {seats}
        </>
      )}
      <Button focused={isTvSized() && !membership(code).host} onClick={doors.watch}>
        {t("roles.watch")}
      </Button>
      {question}
    </Panel>
  );
}
