import { later } from "clients/later";
import { useState } from "preact/hooks";
import { useRoom } from "shared/room/context";
import { t } from "shared/text";
import { Button } from "shared/ui/controls";
import { Picture } from "shared/ui/Picture";

const FamilySheet = later("FamilySheet");

export function FamilyButton() {
  const { view, may } = useRoom();
  const [open, setOpen] = useState(false);
  if (view.settings.supervised || !may("manage")) return null;
  return (
    <>
      <Button class="button occasion" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Picture path="/pictures/things/teddy-bear.svg" /> {t("mode.family")}
      </Button>
      {open && <FamilySheet onClose={() => setOpen(false)} />}
    </>
  );
}
