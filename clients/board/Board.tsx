import { useState } from "preact/hooks";
import { pages } from "shared/device/address";
import { amendMembership, membership, recall, remember } from "shared/device/storage";
import type { Team } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { Lobby } from "shared/screens/Lobby";
import { t } from "shared/text";
import { LinkButton, Switch } from "shared/ui/controls";
import { Careful } from "shared/ui/Sheet";
import { Game } from "./Game";
import { useSounds } from "./sounds";

/** The public board: a TV, a tablet on the table, or an operative's phone. */
export function Board() {
  const { view, role, me, act } = useRoom();
  const { code } = view;
  const stored = membership(code);
  const passAndPlay = role.kind === "host" && Boolean(stored.passAndPlay);
  const [playsForTable, setPlaysForTable] = useState(Boolean(stored.playsForTable));
  const [muted, setMuted] = useState(Boolean(recall("muted")));
  useSounds(role.kind !== "operative" && !view.muted && !(role.kind === "watcher" && muted));

  const menu = (
    <>
      {role.kind === "host" && !passAndPlay && (
        <Switch
          label={t("menu.play_here")}
          hint={t("menu.play_here.line")}
          on={playsForTable}
          onSwitch={(on) => {
            amendMembership(code, { playsForTable: on });
            setPlaysForTable(on);
          }}
        />
      )}
      {role.kind === "watcher" && (
        <Switch
          label={t("menu.sound")}
          on={!muted}
          onSwitch={(on) => {
            remember("muted", !on);
            setMuted(!on);
          }}
        />
      )}
      <div class="pairs">
        {!passAndPlay && (
          <LinkButton href={pages.roles(code)}>{t(me ? "menu.role" : "menu.join")}</LinkButton>
        )}
        {me ? (
          <Careful
            label={t("menu.leave")}
            question={t("menu.leave.question")}
            onYes={async () => (await act({ type: "leave" })) && location.assign(pages.home)}
          />
        ) : (
          <LinkButton href={pages.home}>{t("ended.home")}</LinkButton>
        )}
      </div>
    </>
  );

  if (view.game) {
    const plays = role.kind === "operative" || (role.kind === "host" && (playsForTable || passAndPlay));
    return <Game game={view.game} plays={plays} passAndPlay={passAndPlay} menu={menu} />;
  }

  const seatAction = (team: Team) => {
    if (passAndPlay) return <LinkButton href={pages.curtain(code, team)}>{t("seat.fill")}</LinkButton>;
    return (
      me && (
        <LinkButton
          look={view.seats[team]?.suggested === me.id ? "primary" : "plain"}
          href={pages.spymaster(code, team)}
        >
          {t("seat.take")}
        </LinkButton>
      )
    );
  };
  return (
    <Lobby inviting={!me && !passAndPlay} seatAction={seatAction} menu={menu}>
      {!passAndPlay && (
        <span class={me ? "row" : "row phone-only"}>
          <LinkButton href={pages.roles(code)}>{t(me ? "menu.role" : "menu.join")}</LinkButton>
        </span>
      )}
    </Lobby>
  );
}
