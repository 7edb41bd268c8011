import type { SettingsChange } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { useAsHost } from "shared/room/useAsHost";
import { language, t } from "shared/text";
import { Switch } from "shared/ui/controls";

/** For a room that Class has made one. Only the host switches supervision on again. */
export function SupervisedSwitch() {
  const { view, act } = useRoom();
  const asHost = useAsHost();
  const { supervised, code_names } = view.settings;
  const change = (settings: SettingsChange) => (asHost ?? act)({ type: "configure", settings });
  if (!(supervised || code_names)) return null;
  return (
    <>
      <Switch
        label={t("supervised")}
        hint={t("supervised.line")}
        on={supervised}
        onSwitch={(on) => change({ supervised: on })}
      />
      <Switch
        label={t("code_names")}
        hint={t("code_names.line")}
        on={code_names}
        onSwitch={(on) => change({ code_names: on, language })}
      />
    </>
  );
}
