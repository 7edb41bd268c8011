import { membership } from "shared/device/storage";
import { command } from "shared/net/identity";
import { useRoom } from "shared/room/context";
import { t } from "shared/text";
import { useAttempt } from "shared/ui/alerts";
import { Button, Switch } from "shared/ui/controls";

/** Taking the lead, asking for it or giving it up. The phone that opened the room can always take it. */
export function LeadControl() {
  const { view, me, may, act } = useRoom();
  const attempt = useAttempt();
  const { host } = membership(view.code);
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

/** Only the host switches it on. A host who also plays goes on leading. */
export function SupervisedSwitch() {
  const { view, me, may, act } = useRoom();
  const attempt = useAttempt();
  const { code, settings } = view;
  const host = me && membership(code).host;
  const change = (supervised: boolean) => {
    const move = { type: "configure", settings: { supervised } } as const;
    if (!host) return act(move);
    return attempt(async () => {
      await command(code, host, move);
      await command(code, host, { type: "lead", player: me.id });
    });
  };
  if (!(host || may("supervise") || settings.supervised)) return null;
  return (
    <Switch label={t("supervised")} hint={t("supervised.line")} on={settings.supervised} onSwitch={change} />
  );
}
