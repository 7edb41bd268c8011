import { useState } from "preact/hooks";
import { PhotosSheet } from "shared/pictures/PhotosSheet";
import { useUploads } from "shared/pictures/uploads";
import type { View } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { t } from "shared/text";
import { phoneCount } from "shared/text/wording";
import { Button } from "shared/ui/controls";
import { Picture } from "shared/ui/Picture";

const ART: Record<View["preset"], string> = {
  classic: "magnifying-glass-tilted-left",
  pictures: "framed-picture",
  family: "teddy-bear",
  duet: "cherries",
  coop: "puzzle-piece",
  party: "balloon",
};

export const FEWEST_FOR_A_PARTY = 3;
const MOST_FOR_GOOD_TEAMS = 9;

/** The whole games that one tap chooses. */
export function Games() {
  const { view, may, act } = useRoom();
  const phones = phoneCount(view);
  const fewForTeams = phones === FEWEST_FOR_A_PARTY && view.players.length === phones && view.mode.opposed;
  const suggested = view.preset !== "party" && (fewForTeams || phones > MOST_FOR_GOOD_TEAMS);
  return (
    <div>
      <div class={`games ${may("manage") ? "" : "games--chosen"}`}>
        {view.presets.map((preset) => {
          const chosen = preset === view.preset;
          const look = `game ${chosen ? "game--chosen" : ""} ${suggested && preset === "party" ? "game--suggested" : ""}`;
          const face = (
            <>
              <Picture path={`/pictures/things/${ART[preset]}.svg`} /> <b>{t(`mode.${preset}`)}</b>
            </>
          );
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
      </div>
      <p class="games__line">
        {suggested ? <b>{t("party.suggest", { phones })}</b> : t(`mode.${view.preset}.line`)}
      </p>
    </div>
  );
}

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
