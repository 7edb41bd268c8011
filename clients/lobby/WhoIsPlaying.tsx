import { useEffect, useState } from "preact/hooks";
import { sharing } from "shared/device/sharing";
import type { Refusal } from "shared/net/api";
import { command } from "shared/net/identity";
import { useRoom } from "shared/room/context";
import { t } from "shared/text";
import { namesIn } from "shared/text/typed";
import { isDealt } from "shared/text/wording";
import { useAttempt } from "shared/ui/alerts";
import { Button, Field } from "shared/ui/controls";

/** A passed device asks once an evening, so that everybody gets a turn at giving clues. */
export function WhoIsPlaying() {
  const { view, token } = useRoom();
  const { code } = view;
  const secret = view.settings.code_names;
  const earlier =
    (secret ? [] : sharing.read(code).names) ?? view.evening?.regulars.map(({ name }) => name) ?? [];
  // With a comma after each, a lone name may have a space in it, and the next can be typed straight on.
  const [typed, setTyped] = useState(earlier.map((name) => `${name}, `).join(""));
  const attempt = useAttempt();
  const names = namesIn(typed, t("who.and"));
  const add = async () => {
    if (!secret) sharing.amend(code, { names });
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
      <ol class="wrap understood" aria-label={t("players")}>
        {names.map((name) => (
          <li key={name} dir="auto">
            {name}
          </li>
        ))}
      </ol>
      <Button look="primary" type="submit" disabled={!names.length}>
        {t("who.done")}
      </Button>
    </form>
  );
}

/** Next time's answer is whoever was in the last game, under the name that they had then. */
export function useRememberedGuests(): void {
  const { view, passed } = useRoom();
  const names = view.players.filter(({ guest }) => guest).map(({ name }) => name);
  const playing = passed && isDealt(view) && !view.settings.code_names && names.length > 0;
  useEffect(() => void (playing && sharing.amend(view.code, { names })), [Boolean(playing), names.join()]);
}
