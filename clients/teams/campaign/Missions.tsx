import { later } from "clients/later";
import { useState } from "preact/hooks";
import { useRoom } from "shared/room/context";
import { t } from "shared/text";
import { Button } from "shared/ui/controls";
import { numbersOf } from "./numbers";
import { useMissions } from "./useMissions";

const MissionMap = later("MissionMap");

/** The lobby's way to the map, which says what is about to be played. */
export function Missions() {
  const { settings, campaign } = useRoom().view;
  const [open, setOpen] = useState(false);
  const mission = useMissions().find(({ id }) => id === settings.mission);
  const line =
    mission && campaign.won.includes(mission.id) ? t("campaign.next") : mission && numbersOf(mission);
  return (
    <>
      <Button class="button missions" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {mission ? t("campaign.chosen", { name: mission.name }) : t("campaign")}{" "}
        <small>{line ?? t("campaign.line")}</small>
      </Button>
      {open && <MissionMap onClose={() => setOpen(false)} />}
    </>
  );
}
