import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { PlayerView, Team } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { ConnectionTips, Invite, useInvitation } from "shared/room/Invite";
import { News } from "shared/room/News";
import { Requests } from "shared/room/Requests";
import { HouseRules } from "shared/table/HouseRules";
import { MODES, SettingsSheet } from "shared/table/SettingsSheet";
import { t } from "shared/text";
import { holderName, teamName } from "shared/text/wording";
import { Button } from "shared/ui/controls";
import { Fit } from "shared/ui/Fit";
import { Icon } from "shared/ui/Icon";
import { Opener } from "shared/ui/Sheet";
import { Tools } from "./Menu";

const TIPS_AFTER_MS = 40_000;

interface Props {
  /** Whether this is the screen from which others join. */
  inviting: boolean;
  /** What this screen offers for an empty seat. */
  seatAction?: (team: Team) => ComponentChildren;
  menu?: ComponentChildren;
  children?: ComponentChildren;
}

export function Lobby({ inviting, seatAction, menu, children }: Props) {
  const { view, runsTable, act } = useRoom();
  const invitation = useInvitation();
  const [waitedLong, setWaitedLong] = useState(false);
  useEffect(() => {
    const waiting = setTimeout(() => setWaitedLong(true), TIPS_AFTER_MS);
    return () => clearTimeout(waiting);
  }, []);
  const stuck = inviting && !view.players.length && (waitedLong || invitation?.reachable === false);
  const needed = view.mode.seats.filter((team) => !view.seats[team]?.player);
  const [first = "", second = ""] = needed.map((team) => teamName(team, view));
  const status = needed.length
    ? t(second ? "lobby.needs.both" : "lobby.needs", { first, second })
    : t(runsTable ? "lobby.ready" : "lobby.waiting");
  return (
    <main class={`lobby ${inviting ? "lobby--inviting" : ""}`}>
      <div class="lobby__head">
        <h1 class="brand">
          <Icon name="key" /> {inviting ? "Spyroom" : t("room", { code: view.code })}
        </h1>
        <Tools menu={menu} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="lobby__body" tabIndex={0}>
        {inviting && <Invite invitation={invitation} />}
        <div class="lobby__table">
          <Modes />
          {stuck ? (
            <ConnectionTips invitation={invitation} />
          ) : (
            <div class="teams">
              {view.mode.seats.map((team) => (
                <TeamBox key={team} team={team} seatAction={seatAction} />
              ))}
            </div>
          )}
          <HouseRules />
        </div>
      </div>
      <div class="lobby__foot stack">
        <Requests />
        <News>
          <Fit class="lobby__needs" of={status}>
            {status}
          </Fit>
        </News>
        <div class="row">
          {children}
          {runsTable && <Opener label={t("settings")}>{(close) => <SettingsSheet onClose={close} />}</Opener>}
          {runsTable && (
            <Button look="primary" disabled={needed.length > 0} onClick={() => act({ type: "start" })}>
              {t("lobby.start")}
            </Button>
          )}
        </div>
      </div>
    </main>
  );
}

function Modes() {
  const { view, runsTable, act } = useRoom();
  const chosen = view.settings.mode;
  return (
    <div class="modes">
      {MODES.map((mode) => {
        const text = (
          <>
            <b>{t(`mode.${mode}`)}</b> <span>{t(`mode.${mode}.line`)}</span>
          </>
        );
        const look = `mode ${mode === chosen ? "mode--chosen" : ""}`;
        const choose = () => act({ type: "configure", settings: { mode } });
        return runsTable ? (
          <button type="button" key={mode} class={look} aria-pressed={mode === chosen} onClick={choose}>
            {text}
          </button>
        ) : (
          <p key={mode} class={look} aria-current={mode === chosen}>
            {text}
          </p>
        );
      })}
    </div>
  );
}

function TeamBox({ team, seatAction }: Pick<Props, "seatAction"> & { team: Team }) {
  const { view, me } = useRoom();
  const holder = holderName(team, view);
  const suggested = view.players.find(({ id }) => id === view.seats[team]?.suggested);
  const seated = view.mode.seats.map((seat) => view.seats[seat]?.player);
  const operatives = view.players.filter(({ id, sides }) => sides.includes(team) && !seated.includes(id));
  const label = ({ name, sides }: PlayerView) => (sides.length > 1 ? t("player.both", { name }) : name);
  const wins = view.series[team] ?? 0;
  return (
    <section class="team">
      <h2 class={`team__name fill--${team}`}>
        <Icon name={team} /> <bdi>{teamName(team, view)}</bdi>
        {view.mode.opposed && wins > 0 && <small>{t("wins", { count: wins })}</small>}
      </h2>
      <p class={`team__seat ${holder ? "" : "team__seat--empty"}`}>
        <Icon name="key" />{" "}
        <bdi>{holder ?? (suggested ? t("seat.suggested", { name: suggested.name }) : t("seat.empty"))}</bdi>
      </p>
      {!holder && seatAction?.(team)}
      <Fit class="team__players" of={operatives.map(label).join()}>
        <ul>
          {operatives.map((player) => (
            <li key={player.id} dir="auto" class={player.id === me?.id ? "me" : ""}>
              {label(player)}
            </li>
          ))}
        </ul>
      </Fit>
    </section>
  );
}
