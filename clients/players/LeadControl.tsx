import { command } from "shared/net/identity";
import { tokens } from "shared/net/tokens";
import type { SettingsChange } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { useAsHost } from "shared/room/useAsHost";
import { language, t } from "shared/text";
import { useAttempt } from "shared/ui/alerts";
import { Button, Switch } from "shared/ui/controls";

/** Taking the lead, asking for it or giving it up. The phone that opened the room can always take it. */
export function LeadControl() {
  const { view, me, may, act } = useRoom();
  const attempt = useAttempt();
  const { host } = tokens.read(view.code);
  const clear = <Button onClick={() => act({ type: "lead", player: null })}>{t("lead.clear")}</Button>;
  if (!me) return view.lead && may("name_lead") ? clear : null;
  if (me.id === view.lead) return clear;
  const take = { type: "lead", player: me.id } as const;
  if (host)
    return <Button onClick={() => attempt(() => command(view.code, host, take))}>{t("lead.take")}</Button>;
  if (may("take_lead") || may("name_lead"))
    return <Button onClick={() => act(take)}>{t("lead.take")}</Button>;
  return view.settings.supervised ? null : (
    <Button onClick={() => act({ type: "ask_lead" })}>{t("lead.ask")}</Button>
  );
}

/** Only the host switches supervision on. */
export function SupervisedSwitch() {
  const { view, act } = useRoom();
  const asHost = useAsHost();
  const { supervised, code_names } = view.settings;
  const change = (settings: SettingsChange) => (asHost ?? act)({ type: "configure", settings });
  if (!(asHost || supervised || code_names)) return null;
  return (
    <>
      <Switch
        label={t("supervised")}
        hint={t("supervised.line")}
        on={supervised}
        onSwitch={(on) => change({ supervised: on })}
      />
      {(supervised || code_names) && (
        <Switch
          label={t("code_names")}
          hint={t("code_names.line")}
          on={code_names}
          onSwitch={(on) => change({ code_names: on, language })}
        />
      )}
    </>
  );
}
