import { useDeal } from "clients/lobby/useDeal";
import { PhotosSwitch } from "clients/photos/PhotosSheet";
import { clockInPlay } from "clients/settings/summaries";
import { useEffect, useState } from "preact/hooks";
import { useRoom } from "shared/room/context";
import { comma, t } from "shared/text";
import { Button, Switch } from "shared/ui/controls";
import { Picture } from "shared/ui/Picture";
import { type Closable, Sheet } from "shared/ui/Sheet";
import { isForChildren } from "./children";

const SAMPLE = ["cat", "red-apple", "rocket", "rainbow", "locomotive"];
const FEWEST_FOR_TEAMS = 3;

type Way = "coop" | "classic";

/** Easy pictures, together or in teams. Nothing changes until one of those is chosen, which also deals. */
export function FamilySheet({ onClose }: Closable) {
  const { view, passed, may, act } = useRoom();
  const { deal, asking } = useDeal({ type: "start", seat_next: true });
  const [trusting, setTrusting] = useState(true);
  const [chosen, setChosen] = useState<Way>();
  const offersTrust = passed && may("supervise");
  const pins = offersTrust ? !trusting : view.settings.pins;
  const rules = [...clockInPlay(view), ...(view.settings.vote ? [t("vote")] : [])];
  const choose = async (mode: Way) => {
    if (await act({ type: "configure", settings: { mode, cards: "things", pins } })) setChosen(mode);
  };
  // Who is to give the clues, and whether they need a PIN, is known only from the view that follows.
  const isSet = chosen === view.settings.mode && isForChildren(view) && view.settings.pins === pins;
  useEffect(() => {
    if (!isSet) return;
    setChosen(undefined);
    if (view.lineup?.ready && (passed || view.players.length > view.mode.seats.length)) deal();
    else onClose();
  }, [isSet]);
  return (
    <Sheet title={t("mode.family")} onClose={onClose}>
      <p class="family-sample">
        {SAMPLE.map((name) => (
          <Picture key={name} path={`/pictures/things/${name}.svg`} />
        ))}
      </p>
      <p>{t("mode.family.line")}</p>
      {rules.length > 0 && (
        <p class="hint">
          {t("settings.rules")}: {rules.join(comma())}
        </p>
      )}
      <Button look="primary" focused onClick={() => choose("coop")}>
        {t("family.together")}{" "}
        <small>
          {t("family.together.line")}
          {offersTrust && trusting && ` · ${t("pins.none")}`}
        </small>
      </Button>
      {!(passed && view.players.length < FEWEST_FOR_TEAMS) && (
        <Button onClick={() => choose("classic")}>{t("family.teams")}</Button>
      )}
      {offersTrust && (
        <Switch label={t("pins.off")} hint={t("pins.off.line")} on={trusting} onSwitch={setTrusting} />
      )}
      {view.photos > 0 && <PhotosSwitch />}
      {asking}
    </Sheet>
  );
}
