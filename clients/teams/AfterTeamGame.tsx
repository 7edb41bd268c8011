import { AfterGame } from "clients/lobby/AfterGame";
import { useRoom } from "shared/room/context";
import { t } from "shared/text";
import { useMissions } from "./campaign/useMissions";
import { isForChildren } from "./family/children";

/** Whoever has won a mission wants the next, and children want another game before any replay. */
export function AfterTeamGame() {
  const { view } = useRoom();
  const { campaign } = view;
  return campaign.next ? <NextMission mission={campaign.next} /> : <AfterGame eager={isForChildren(view)} />;
}

function NextMission({ mission }: { mission: string }) {
  const name = useMissions().find(({ id }) => id === mission)?.name;
  return <AfterGame eager next={{ mission, label: t("campaign.onward"), line: name }} />;
}
