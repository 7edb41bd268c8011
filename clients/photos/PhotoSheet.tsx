import { useState } from "preact/hooks";
import { MAX_PHOTO_CHANGE_CAPTION } from "shared/generated/limits";
import { call, roomPath } from "shared/net/api";
import type { PhotoChange, PhotoInfo } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { useMightiest, useTokenFor } from "shared/room/usePower";
import { t } from "shared/text";
import { useAttempt } from "shared/ui/alerts";
import { Button, Field } from "shared/ui/controls";
import { Picture } from "shared/ui/Picture";
import { Careful, type Closable, Sheet } from "shared/ui/Sheet";

export function PhotoSheet({ photo, onClose }: Closable & { photo: PhotoInfo }) {
  const { view } = useRoom();
  const token = useMightiest();
  const manages = useTokenFor("manage");
  const [caption, setCaption] = useState(photo.caption);
  const attempt = useAttempt();
  const change = async (method: "PATCH" | "DELETE", json?: PhotoChange) => {
    const path = roomPath(view.code, `/photos/${photo.id}`);
    if (await attempt(() => call(path, { token, method, json }))) onClose();
  };
  const save = (event: Event) => {
    event.preventDefault();
    change("PATCH", { caption });
  };
  return (
    <Sheet title={photo.caption || t("photos.one")} onClose={onClose}>
      <div class="close-up close-up--small">
        <Picture path={photo.picture} large />
      </div>
      {photo.may_change && view.phase === "lobby" && (
        <form class="stack" onSubmit={save}>
          <Field
            label={t("photos.caption")}
            maxLength={MAX_PHOTO_CHANGE_CAPTION}
            value={caption}
            onText={setCaption}
          />
          <Button look="primary" type="submit">
            {t("save")}
          </Button>
          {photo.own_caption !== photo.caption && (
            <Button onClick={() => change("PATCH", { caption: photo.own_caption })}>
              {t("photos.own_caption")} <small dir="auto">{photo.own_caption}</small>
            </Button>
          )}
        </form>
      )}
      {manages && (
        <Button onClick={() => change("PATCH", { aside: !photo.aside })}>
          {t(photo.aside ? "photos.back" : "photos.aside.do")}
        </Button>
      )}
      {photo.may_remove ? (
        <Careful
          label={t("photos.remove")}
          question={t("photos.remove.question")}
          onYes={() => change("DELETE")}
        />
      ) : (
        <p class="hint">{t(photo.may_change ? "photos.not_maker" : "photos.not_yours")}</p>
      )}
    </Sheet>
  );
}
