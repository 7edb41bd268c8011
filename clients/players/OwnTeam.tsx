import type { PlayerView } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { t } from "shared/text";
import { isDealt, teamName } from "shared/text/wording";
import { Choice } from "shared/ui/controls";
import { Opener, Sheet } from "shared/ui/Sheet";

type PlaysFor = PlayerView["team"];

/** For an operative who may choose. */
export function OwnTeam() {
  const { view, you, me, may, act } = useRoom();
  if (!me || you.seat || !may("choose") || view.mode.teams.length < 2) return null;
  return (
    <Opener label={t("team.change")}>
      {(close) => (
        <Sheet title={t("team.change")} onClose={close}>
          {isDealt(view) && <p>{t("team.change.line")}</p>}
          <TeamChoice value={me.team} onChoose={(team) => act({ type: "change_team", team }).then(close)} />
        </Sheet>
      )}
    </Opener>
  );
}

export function TeamChoice(choice: { value: PlaysFor; onChoose: (team: PlaysFor) => void }) {
  const { view } = useRoom();
  const options = view.mode.teams.map((team) => [team, teamName(team, view)] as const);
  return options.length > 1 ? <Choice label={t("team")} options={options} {...choice} /> : null;
}
