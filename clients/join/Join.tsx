import { useState } from "preact/hooks";
import { isTvSized } from "shared/device/screen";
import { membership, recall, remember } from "shared/device/storage";
import { join } from "shared/net/identity";
import type { PlayerView, Team } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { useDoors } from "shared/room/doors";
import { Trouble } from "shared/room/News";
import { t } from "shared/text";
import { holderName, operativesOf, teamName } from "shared/text/wording";
import { useAttempt } from "shared/ui/alerts";
import { Button, Field } from "shared/ui/controls";
import { Icon } from "shared/ui/Icon";
import { Panel } from "shared/ui/Panel";
import { useNamesake } from "./useNamesake";

/** For a phone that the room does not know. */
export function Join() {
  const { view, notice } = useRoom();
  const { code, mode } = view;
  const doors = useDoors();
  const [name, setName] = useState(recall("name") ?? "");
  const [fault, setFault] = useState("");
  const attempt = useAttempt(setFault);
  const { isNew, question } = useNamesake(() => setFault(t("namesake.other")));

  const operate = (team: PlayerView["team"]) => {
    if (name.trim()) remember("name", name);
    if (isNew(name)) attempt(() => join(view, name, team));
  };
  const sit = (team: Team) => {
    const holder = view.seats[team]?.player;
    if (name.trim()) remember("name", name);
    if (holder || isNew(name)) doors.sit({ team, player: holder ?? undefined });
  };
  const type = (text: string) => {
    setName(text);
    setFault("");
  };
  return (
    <Panel title={t("room", { code })} view={view}>
      {notice && <p class="request">{notice}</p>}
      <Trouble />
      <Field label={t("name")} maxLength={32} autocapitalize="words" value={name} onText={type} />
      <p class="fault" role="alert">
        {fault || (view.closed && t("invite.closed"))}
      </p>
      <h2>
        {t("roles.operative")} <span class="hint">{t("roles.operative.line")}</span>
      </h2>
      <div class="row">
        {mode.seats.map((team) => (
          <Button key={team} look={team} onClick={() => operate(team)}>
            <Icon name={team} /> {t("roles.join", { team: teamName(team, view) })}
            <small>{t("roles.size", { count: operativesOf(team, view).length })}</small>
          </Button>
        ))}
      </div>
      {mode.teams.includes("both") && (
        <Button onClick={() => operate("both")}>
          {t("team.both")} <small>{t("roles.both.line")}</small>
        </Button>
      )}
      <h2>
        {t("roles.spymaster")} <span class="hint">{t("roles.spymaster.line")}</span>
      </h2>
      <div class="row">
        {mode.seats.map((team) => (
          <button type="button" key={team} class={`button seat seat--${team}`} onClick={() => sit(team)}>
            <Icon name="key" /> {t("seat.of", { team: teamName(team, view) })}
            <small dir="auto">{holderName(team, view) ?? t("seat.empty")}</small>
          </button>
        ))}
      </div>
      <Button focused={isTvSized() && !membership(code).host} onClick={doors.watch}>
        {t("roles.watch")}
      </Button>
      {question}
    </Panel>
  );
}
