import { later } from "clients/later";
import { useState } from "preact/hooks";
import { t } from "shared/text";
import { Button } from "shared/ui/controls";
import { useUploads } from "./uploads";

const PhotosSheet = later("PhotosSheet");

/** Photos are cards for whichever game is chosen. */
export function AddPhotos() {
  const [open, setOpen] = useState(false);
  const { waiting, total, failures } = useUploads();
  const progress = waiting.length ? `${total - waiting.length}/${total}` : failures.length ? "!" : "";
  return (
    <>
      <Button look="quiet" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t("photos")} {progress}
      </Button>
      {open && <PhotosSheet onClose={() => setOpen(false)} />}
    </>
  );
}
