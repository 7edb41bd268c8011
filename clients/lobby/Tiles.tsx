import { later } from "clients/later";
import { PhotosSheet } from "clients/photos/PhotosSheet";
import { useUploads } from "clients/photos/uploads";
import { useState } from "preact/hooks";
import type { View } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { useAsHost } from "shared/room/useAsHost";
import { language, t } from "shared/text";
import { phoneCount } from "shared/text/wording";
import { Button } from "shared/ui/controls";
import { Picture } from "shared/ui/Picture";

const ClassSheet = later("ClassSheet");

const ART: Record<View["preset"], string> = {
  classic: "magnifying-glass-tilted-left",
  pictures: "framed-picture",
  family: "teddy-bear",
  duet: "cherries",
  coop: "puzzle-piece",
  party: "balloon",
  class: "backpack",
};

export const FEWEST_FOR_A_PARTY = 3;
const CLASS_MINUTES = 15;
const MOST_FOR_GOOD_TEAMS = 9;

/** The whole games that one tap chooses. */
export function Games() {
  const { view, may, act } = useRoom();
  const asHost = useAsHost();
  const [preparing, setPreparing] = useState(false);
  // In a class, Party is what the class's tile plays.
  const inClass = view.settings.supervised && view.settings.code_names;
  const presets = view.presets.filter((each) =>
    each === "class" ? asHost || inClass : !(inClass && each === "party"),
  );
  const prepare = async () => {
    const settings = { preset: "class", language, minutes: view.settings.minutes ?? CLASS_MINUTES } as const;
    setPreparing(view.preset === "class" || (await (asHost ?? act)({ type: "configure", settings })));
  };
  const phones = phoneCount(view);
  const fewForTeams = phones === FEWEST_FOR_A_PARTY && view.players.length === phones && view.mode.opposed;
  const suggested =
    view.settings.mode !== "party" && !inClass && (fewForTeams || phones > MOST_FOR_GOOD_TEAMS);
  return (
    <div>
      <div class={`games ${may("manage") ? "" : "games--chosen"}`}>
        {presets.map((preset) => {
          const chosen = preset === view.preset;
          const look = `game ${chosen ? "game--chosen" : ""} ${suggested && preset === "party" ? "game--suggested" : ""}`;
          const face = (
            <>
              <Picture path={`/pictures/things/${ART[preset]}.svg`} /> <b>{t(`mode.${preset}`)}</b>
            </>
          );
          const choose = () =>
            preset === "class" ? prepare() : act({ type: "configure", settings: { preset } });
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
      {preparing && <ClassSheet onClose={() => setPreparing(false)} />}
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
