import { later } from "clients/later";
import { useState } from "preact/hooks";
import { useRoom } from "shared/room/context";
import { useAsHost } from "shared/room/useAsHost";
import { language, t } from "shared/text";
import { isClass } from "shared/text/wording";
import { Button } from "shared/ui/controls";
import { Picture } from "shared/ui/Picture";

const ClassSheet = later("ClassSheet");

const CLASS_MINUTES = 15;

/** A host makes the room a class, and its teacher prepares the lesson. */
export function ClassButton() {
  const { view, passed, may, act } = useRoom();
  const asHost = useAsHost();
  const [open, setOpen] = useState(false);
  const { minutes } = view.settings;
  if (!may("manage") || (!isClass(view) && (passed || !asHost))) return null;
  const prepare = async () => {
    const settings = { preset: "class", language, minutes: minutes ?? CLASS_MINUTES } as const;
    if (view.preset === "class" || (await (asHost ?? act)({ type: "configure", settings }))) setOpen(true);
  };
  return (
    <>
      <Button class="button occasion" aria-haspopup="dialog" aria-pressed={isClass(view)} onClick={prepare}>
        <Picture path="/pictures/things/backpack.svg" /> {t("mode.class")}
      </Button>
      {open && <ClassSheet onClose={() => setOpen(false)} />}
    </>
  );
}
