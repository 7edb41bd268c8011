import { useState } from "preact/hooks";
import { sitOnOwnPhone } from "shared/net/identity";
import { tokens } from "shared/net/tokens";
import type { Team } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { t } from "shared/text";
import { useAttempt } from "shared/ui/alerts";
import { Button, PinField } from "shared/ui/controls";
import { type Closable, Opener, Sheet } from "shared/ui/Sheet";

/** The PIN that this phone has made, which its owner needs only on another. It hides with the key. */
export function OwnPin({ seat }: { seat: Team }) {
  const { view } = useRoom();
  const { pin } = tokens.read(view.code);
  if (!pin || (view.game && !view.key)) return null;
  return <Opener label={t("pin.move")}>{(close) => <PinSheet {...{ seat, pin }} onClose={close} />}</Opener>;
}

function PinSheet({ seat, pin, onClose }: Closable & { seat: Team; pin: string }) {
  const { view } = useRoom();
  const [chosen, setChosen] = useState("");
  const attempt = useAttempt();
  const change = async (event: Event) => {
    event.preventDefault();
    if (await attempt(() => sitOnOwnPhone(view, seat, { pin, new_pin: chosen }))) onClose();
  };
  return (
    <Sheet title={t("pin.move")} onClose={onClose}>
      <p>{t("pin.move.line", { pin })}</p>
      <form class="stack" onSubmit={change}>
        <PinField label={t("pin.own")} value={chosen} onText={setChosen} />
        <Button type="submit" disabled={!chosen}>
          {t("save")}
        </Button>
      </form>
    </Sheet>
  );
}
