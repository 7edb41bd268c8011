import { useCallback, useRef, useState } from "preact/hooks";
import { call, roomPath } from "shared/net/api";
import type { PhotoInfo, Photos } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { comma, t } from "shared/text";
import { useAttempt } from "shared/ui/alerts";
import { Button, Field, Switch } from "shared/ui/controls";
import { Failure, useLoading } from "shared/ui/loading";
import { Picture } from "shared/ui/Picture";
import { Careful, type Closable, Sheet } from "shared/ui/Sheet";
import { forgetOutcome, upload, useUploads } from "./uploads";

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
    forgetOutcome();
    onClose();
  };
  const dealt = view.settings.use_photos ? Math.min(view.deal.own, photos.length) : 0;
  const open = photos.find(({ id }) => id === openId);
  return (
    <Sheet title={t("photos")} onClose={close}>
      {may("add_photos") && view.phase === "lobby" && <Adding />}
      <Failure of={loading} />
      {photos.length > 0 && (
        <>
          <h3>{t("photos.count", { count: photos.length })}</h3>
          {may("manage") && view.phase === "lobby" && <PhotosSwitch />}
          <p class="hint">
            {t("photos.dealt", { count: dealt })} {t("photos.choose")}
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

/** Leaves the photos out of the deal without removing them. */
export function PhotosSwitch() {
  const { view, act } = useRoom();
  return (
    <Switch
      label={t("photos.deal")}
      on={view.settings.use_photos}
      onSwitch={(use_photos) => act({ type: "configure", settings: { use_photos } })}
    />
  );
}

function Adding() {
  const { view, token } = useRoom();
  const picker = useRef<HTMLInputElement>(null);
  const { waiting, total, failures, twins } = useUploads();
  const send = (files: File[]) => upload(files, view.code, token);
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
        accept="image/*,.heic,.heif"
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
        {twins.length > 0 && <p>{t("photos.already", { names: twins.join(comma()) })}</p>}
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
        <Careful
          label={t("photos.remove")}
          question={t("photos.remove.question")}
          onYes={() => change("DELETE")}
        />
      ) : (
        <p class="hint">{t("photos.not_yours")}</p>
      )}
    </Sheet>
  );
}
