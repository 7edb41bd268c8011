import { useRef } from "preact/hooks";
import { t } from "shared/text";
import { Button } from "shared/ui/controls";
import { Icon } from "shared/ui/Icon";

const KEYS = [" ", "Enter"];

/** The curtain of a table without PINs: a device that is put down shows no key. */
export function HoldToLook({ held, onHold }: { held: boolean; onHold: (held: boolean) => void }) {
  // A screen reader can only click, so a click that no press led to opens and closes it in turn.
  const pressed = useRef(false);
  const press = () => {
    pressed.current = true;
    onHold(true);
  };
  const release = () => onHold(false);
  const click = () => {
    if (!pressed.current) onHold(!held);
    pressed.current = false;
  };
  return (
    <Button
      class="button button--primary hold"
      aria-pressed={held}
      onPointerDown={press}
      onPointerUp={release}
      onPointerLeave={release}
      onPointerCancel={release}
      onKeyDown={({ key }) => KEYS.includes(key) && press()}
      onKeyUp={release}
      onBlur={release}
      onClick={click}
      onContextMenu={(event) => event.preventDefault()}
    >
      <Icon name="eye" /> {t("key.hold")}
    </Button>
  );
}
