import { useCallback, useRef, useState } from "preact/hooks";
import { call, roomPath } from "shared/net/api";
import type { PhotoInfo, Photos } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { useMightiest } from "shared/room/usePower";
import { comma, t } from "shared/text";
import { Button, Group, Switch } from "shared/ui/controls";
import { Failure, useLoading } from "shared/ui/loading";
import { Picture } from "shared/ui/Picture";
import { type Closable, Sheet } from "shared/ui/Sheet";
import { PhotoSheet } from "./PhotoSheet";
import { failureLines, forgetOutcome, upload, useUploads } from "./uploads";

export function PhotosSheet({ onClose }: Closable) {
  const { view, may } = useRoom();
  const token = useMightiest();
  const load = useCallback(
    () => call<Photos>(roomPath(view.code, "/photos"), { token }),
    [view.revision, token],
  );
  const loading = useLoading(load);
  const all = loading.answer?.photos ?? [];
  const photos = all.filter(({ aside }) => !aside);
  const aside = all.filter((photo) => photo.aside && (photo.may_change || photo.may_remove));
  const nameOf = (photo: PhotoInfo) => t("photos.numbered", { number: all.indexOf(photo) + 1 });
  const [openId, setOpenId] = useState<string | null>(null);
  const close = () => {
    forgetOutcome();
    onClose();
  };
  const dealt = view.settings.use_photos ? Math.min(view.deal.own, photos.length) : 0;
  const open = [...photos, ...aside].find(({ id }) => id === openId);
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
              .map((photo) => (
                <li key={photo.id}>
                  <button type="button" aria-haspopup="dialog" onClick={() => setOpenId(photo.id)}>
                    <Picture path={photo.picture} />
                    <bdi>{photo.caption || nameOf(photo)}</bdi>
                  </button>
                </li>
              ))
              .reverse()}
          </ul>
        </>
      )}
      {aside.length > 0 && (
        <Group label={t("photos.aside")} hint={t("photos.aside.line")}>
          {aside.map((photo) => (
            <Button key={photo.id} aria-haspopup="dialog" onClick={() => setOpenId(photo.id)}>
              {nameOf(photo)}
            </Button>
          ))}
        </Group>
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
        {failureLines().map((line) => (
          <p key={line} class="fault">
            {line}
          </p>
        ))}
      </div>
      {again.length > 0 && !waiting.length && <Button onClick={() => send(again)}>{t("words.retry")}</Button>}
    </>
  );
}
