import { useRoom } from "shared/room/context";
import { t } from "shared/text";
import { Switch } from "shared/ui/controls";

export function VoteSwitch() {
  const { view, act } = useRoom();
  return (
    <Switch
      label={t("vote")}
      hint={t("vote.line")}
      on={view.settings.vote}
      onSwitch={(vote) => act({ type: "configure", settings: { vote } })}
    />
  );
}
