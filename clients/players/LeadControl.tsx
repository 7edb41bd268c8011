import { command } from "shared/net/identity";
import { tokens } from "shared/net/tokens";
import { useRoom } from "shared/room/context";
import { t } from "shared/text";
import { useAttempt } from "shared/ui/alerts";
import { Button } from "shared/ui/controls";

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
