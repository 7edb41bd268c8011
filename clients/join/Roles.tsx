import { useState } from "preact/hooks";
import { pages } from "shared/device/address";
import { useBack } from "shared/device/remote";
import { membership, recall, remember } from "shared/device/storage";
import { call, roomPath } from "shared/net/api";
import { enrol, ownPlayer } from "shared/net/enrol";
import { type NewPlayer, TEAMS, type Team } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { t } from "shared/text";
import { holderName, teamName } from "shared/text/wording";
import { useAttempt } from "shared/ui/alerts";
import { Button, Field, LinkButton } from "shared/ui/controls";
import { Icon } from "shared/ui/Icon";
import { Panel } from "shared/ui/Panel";

export function Roles() {
  const { view } = useRoom();
  const { code, mode } = view;
  const me = ownPlayer(view);
  const [name, setName] = useState(recall("name") ?? "");
  const [fault, setFault] = useState("");
  const attempt = useAttempt(setFault);
  useBack(() => location.assign(pages.home));

  const operate = (team: NewPlayer["team"]) =>
    attempt(async () => {
      const token = await enrol(view, { name, team });
      if (me && me.team !== team)
        await call(roomPath(code, "/commands"), { token, json: { type: "change_team", team } });
      location.assign(pages.operative(code));
    });
  const sit = (team: Team) => {
    if (name.trim()) remember("name", name.trim());
    location.assign(pages.spymaster(code, team));
  };
  const held = TEAMS.find((team) => membership(code).seats?.[team] && view.seats[team]?.player);
  const mayBeTv = !me && matchMedia("(min-width: 900px) and (min-height: 500px)").matches;
  const size = (team: Team) =>
    view.players.filter(({ id, sides }) => sides.includes(team) && id !== view.seats[team]?.player).length;

  return (
    <Panel title={t("room", { code })}>
      {held && (
        <LinkButton look="primary" href={pages.spymaster(code, held)}>
          {t("roles.back_to_seat")}
        </LinkButton>
      )}
      {me ? (
        <p>{t("roles.you", { name: me.name })}</p>
      ) : (
        <Field label={t("name")} maxLength={32} autocapitalize="words" value={name} onText={setName} />
      )}
      <p class="fault" role="alert">
        {fault || (view.closed && !me && t("invite.closed"))}
      </p>
      <h2>
        {t("roles.operative")} <span class="hint">{t("roles.operative.line")}</span>
      </h2>
      <div class="row">
        {mode.seats.map((team) => (
          <Button key={team} look={team} onClick={() => operate(team)}>
            <Icon name={team} /> {t("roles.join", { team: teamName(team, view) })}
            <small>{t("roles.size", { count: size(team) })}</small>
          </Button>
        ))}
      </div>
      {mode.seats.length > 1 && (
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
      <LinkButton focused={mayBeTv} href={`${pages.board(code)}?watch`}>
        {t("roles.watch")}
      </LinkButton>
    </Panel>
  );
}
