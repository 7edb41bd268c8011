import { useRoom } from "shared/room/context";
import { comma, t } from "shared/text";
import { useMissions } from "./useMissions";

/** The mission that is being played, and what winning it has opened. */
export function MissionLine() {
  const { settings, campaign } = useRoom().view;
  const missions = useMissions();
  const mission = missions.find(({ id }) => id === settings.mission);
  if (!mission) return null;
  const opened = missions.filter(({ id }) => campaign.opened.includes(id)).map(({ name }) => name);
  return (
    <p class="mission-line">
      {t("campaign.chosen", { name: mission.name })}
      {opened.length > 0 && (
        <span class="me"> · {t("campaign.opened", { names: opened.join(comma()) })}</span>
      )}
    </p>
  );
}
