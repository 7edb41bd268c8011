import { useCallback, useRef, useState } from "preact/hooks";
import { call, roomPath } from "shared/net/api";
import type { PhotoInfo, Photos } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { t } from "shared/text";
import { useAttempt } from "shared/ui/alerts";
import { Button, Field } from "shared/ui/controls";
import { Failure, useLoading } from "shared/ui/loading";
import { Picture } from "shared/ui/Picture";
import { type Closable, Sheet } from "shared/ui/Sheet";
import { forgetFailures, upload, useUploads } from "./uploads";

const LONGEST_CAPTION = 40;

export function PhotosSheet({ onClose }: Closable) {
  const { view, token, may } = useRoom();
  const load = useCallback(
    () => call<Photos>(roomPath(view.code, "/photos"), { token }),
    [view.revision, token],
  );
  const loading = useLoading(load);
  const photos = loading.answer?.photos ?? [];
  const [openId, setOpenId] = useState<string | null>(null);
  const close = () => {
    forgetFailures();
    onClose();
  };
  const open = photos.find(({ id }) => id === openId);
  return (
    <Sheet title={t("photos")} onClose={close}>
      {may("add_photos") && view.phase === "lobby" && <Adding photos={photos} />}
      <Failure of={loading} />
      {photos.length > 0 && (
        <>
          <h3>{t("photos.count", { count: photos.length })}</h3>
          <p class="hint">
            {t("photos.dealt", { count: Math.min(view.deal.own, photos.length) })} {t("photos.choose")}
          </p>
          <ul class="photos">
            {photos
              .map((photo, place) => (
                <li key={photo.id}>
                  <button type="button" aria-haspopup="dialog" onClick={() => setOpenId(photo.id)}>
                    <Picture path={photo.picture} />
                    <bdi>{photo.caption || t("photos.numbered", { number: place + 1 })}</bdi>
                  </button>
                </li>
              ))
              .reverse()}
          </ul>
        </>
      )}
      {open && <PhotoSheet photo={open} onClose={() => setOpenId(null)} />}
      <Button onClick={close}>{t("done")}</Button>
    </Sheet>
  );
}

function Adding({ photos }: { photos: PhotoInfo[] }) {
  const { view, token } = useRoom();
  const picker = useRef<HTMLInputElement>(null);
  const { waiting, total, failures } = useUploads();
  const present = photos.map(({ id }) => id);
  const send = (files: File[]) => upload(files, view.code, token, present);
  const choose = (input: HTMLInputElement) => {
    send(Array.from(input.files ?? []));
    // Emptied, so that choosing the same file again counts as a change.
    input.value = "";
  };
  const again = failures.filter(({ passing }) => passing).map(({ file }) => file);
  const done = total - waiting.length;
  return (
    <>
      <p>{t("photos.line")}</p>
      <input
        type="file"
        accept="image/*"
        multiple
        hidden
        ref={picker}
        onChange={(event) => choose(event.currentTarget)}
      />
      <Button look="primary" onClick={() => picker.current?.click()}>
        {t("photos.add")}
      </Button>
      <p class="hint">{t("photos.privacy")}</p>
      <div role="status">
        {waiting.length > 0 && (
          <label class="sending">
            {t("photos.sending", { number: done + 1, total })}
            <progress max={total} value={done} />
          </label>
        )}
      </div>
      <div role="alert">
        {[...new Set(failures.map(({ why }) => why))].map((why) => {
          const files = failures.filter((each) => each.why === why).map(({ file }) => file.name);
          return (
            <p key={why} class="fault">
              {files.length > 1
                ? t("photos.failed.several", { count: files.length, why })
                : t("photos.failed", { name: files.join(), why })}
            </p>
          );
        })}
      </div>
      {again.length > 0 && !waiting.length && <Button onClick={() => send(again)}>{t("words.retry")}</Button>}
    </>
  );
}

function PhotoSheet({ photo, onClose }: Closable & { photo: PhotoInfo }) {
  const { view, token } = useRoom();
  const [caption, setCaption] = useState(photo.caption);
  const attempt = useAttempt();
  const change = async (method: "PATCH" | "DELETE", json?: object) => {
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
        <Picture path={photo.picture} />
      </div>
      {photo.may_change && view.phase === "lobby" && (
        <form class="stack" onSubmit={save}>
          <Field
            label={t("photos.caption")}
            maxLength={LONGEST_CAPTION}
            value={caption}
            onText={setCaption}
          />
          <Button look="primary" type="submit">
            {t("save")}
          </Button>
        </form>
      )}
      {photo.may_change ? (
        <Button onClick={() => change("DELETE")}>{t("photos.remove")}</Button>
      ) : (
        <p class="hint">{t("photos.not_yours")}</p>
      )}
    </Sheet>
  );
}
