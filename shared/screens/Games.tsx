import { useState } from "preact/hooks";
import { PhotosSheet } from "shared/pictures/PhotosSheet";
import { useUploads } from "shared/pictures/uploads";
import type { View } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { t } from "shared/text";
import { Picture } from "shared/ui/Picture";

const ART: Record<View["preset"] | "photos", string> = {
  classic: "magnifying-glass-tilted-left",
  pictures: "framed-picture",
  family: "teddy-bear",
  duet: "cherries",
  coop: "puzzle-piece",
  photos: "camera",
};

/** The whole games that one tap chooses. A phone can add photos to any of them. */
export function Games({ withPhotos }: { withPhotos: boolean }) {
  const { view, may, act } = useRoom();
  return (
    <div>
      <div class={`games ${may("manage") ? "" : "games--chosen"}`}>
        {view.presets.map((preset) => {
          const chosen = preset === view.preset;
          const look = `game ${chosen ? "game--chosen" : ""}`;
          const face = <Face art={preset} name={t(`mode.${preset}`)} />;
          const choose = () => act({ type: "configure", settings: { preset } });
          return may("manage") ? (
            <button type="button" key={preset} class={look} aria-pressed={chosen} onClick={choose}>
              {face}
            </button>
          ) : (
            <p key={preset} class={look} aria-current={chosen}>
              {face}
            </p>
          );
        })}
        {withPhotos && may("add_photos") && <PhotosTile />}
      </div>
      <p class="games__line">{t(`mode.${view.preset}.line`)}</p>
    </div>
  );
}

function PhotosTile() {
  const [open, setOpen] = useState(false);
  const { waiting, total, failures } = useUploads();
  const progress = waiting.length ? `${total - waiting.length}/${total}` : failures.length ? "!" : "";
  return (
    <>
      <button type="button" class="game game--photos" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Face art="photos" name={`${t("photos")} ${progress}`} />
      </button>
      {open && <PhotosSheet onClose={() => setOpen(false)} />}
    </>
  );
}

function Face({ art, name }: { art: keyof typeof ART; name: string }) {
  return (
    <>
      <Picture path={`/pictures/things/${ART[art]}.svg`} /> <b>{name}</b>
    </>
  );
}
