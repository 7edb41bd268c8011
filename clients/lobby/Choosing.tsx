import { later } from "clients/later";
import { AddPhotos } from "clients/photos/AddPhotos";
import type { View } from "shared/protocol";
import { useGame, useRoom } from "shared/room/context";
import { t } from "shared/text";
import { nextOperativesOf } from "shared/text/wording";
import { Button } from "shared/ui/controls";
import { Opener } from "shared/ui/Sheet";
import { CardTiles } from "./CardTiles";
import { HouseRules } from "./HouseRules";
import { Tiles } from "./Tiles";

const SettingsSheet = later("SettingsSheet");

const LARGE_TEAM = 5;

/** The game, then its cards, then all else. Whoever cannot choose is told what was chosen. */
export function Choosing({ inviting }: { inviting: boolean }) {
  const { view, games, may, act } = useRoom();
  const { Choices } = useGame();
  const manages = may("manage");
  return (
    <div class="choosing">
      <Tiles />
      {manages && <CardTiles />}
      <div class="lobby__choices">
        <HouseRules />
        {manages && !view.settings.vote && hasLargeTeam(view) && (
          <Button onClick={() => act({ type: "configure", settings: { vote: true } })}>
            {t("vote.offer")}
          </Button>
        )}
        {games.map(({ Occasion }, place) => Occasion && <Occasion key={place} />)}
        {!inviting && may("add_photos") && <AddPhotos />}
        {manages && (
          <Opener look="quiet" label={t("settings")}>
            {(close) => <SettingsSheet onClose={close} />}
          </Opener>
        )}
      </div>
      {Choices && <Choices />}
    </div>
  );
}

function hasLargeTeam(view: View): boolean {
  return view.mode.seats.some((team) => nextOperativesOf(team, view).length >= LARGE_TEAM);
}
