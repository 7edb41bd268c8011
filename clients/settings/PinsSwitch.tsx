import { useRoom } from "shared/room/context";
import { useAsHost } from "shared/room/useAsHost";
import { t } from "shared/text";
import { Switch } from "shared/ui/controls";

/** For the host of a passed device. Any host can bring the PINs back. */
export function PinsSwitch() {
  const { view, passed } = useRoom();
  const asHost = useAsHost();
  if (!asHost || (view.settings.pins && !passed)) return null;
  return (
    <Switch
      label={t("pins.off")}
      hint={t("pins.off.line")}
      on={!view.settings.pins}
      onSwitch={(off) => asHost({ type: "configure", settings: { pins: !off } })}
    />
  );
}
