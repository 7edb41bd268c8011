import { useState } from "preact/hooks";
import { amendMembership, membership } from "shared/device/storage";
import type { Refusal } from "shared/net/api";
import { command } from "shared/net/identity";
import { useRoom } from "shared/room/context";
import { t } from "shared/text";
import { useAttempt } from "shared/ui/alerts";
import { Button, Field } from "shared/ui/controls";

/** A passed device asks once, so that everybody gets a turn at giving clues. */
export function WhoIsPlaying() {
  const { view, token } = useRoom();
  const { code } = view;
  const [typed, setTyped] = useState(membership(code).names?.join(", ") ?? "");
  const attempt = useAttempt();
  const names = typed
    .split(/[,;，、،]/)
    .map((name) => name.trim())
    .filter(Boolean);
  const add = async () => {
    amendMembership(code, { names });
    for (const name of names) {
      await command(code, token, { type: "add_guest", name }).catch(
        (refusal: Refusal) => refusal.player ?? Promise.reject(refusal),
      );
    }
  };
  const submit = (event: Event) => {
    event.preventDefault();
    attempt(add);
  };
  return (
    <form class="stack tips" onSubmit={submit}>
      <Field label={t("who")} hint={t("who.line")} autocapitalize="words" value={typed} onText={setTyped} />
      <Button look="primary" type="submit" disabled={!names.length}>
        {t("who.done")}
      </Button>
    </form>
  );
}
