import { pages } from "shared/device/address";
import { useRoom } from "shared/room/context";
import { Trouble } from "shared/room/News";
import { t } from "shared/text";
import { roomName } from "shared/text/wording";
import { Button, LinkButton } from "shared/ui/controls";
import { Panel } from "shared/ui/Panel";

/** For the phone of somebody whom the table has sent home. Lying open does not bring them back. */
export function GoneHome() {
  const { view, act } = useRoom();
  return (
    <Panel title={roomName(view)}>
      <Trouble />
      <p>{t("gone")}</p>
      <Button look="primary" onClick={() => act({ type: "be_back" })}>
        {t("gone.back")}
      </Button>
      <LinkButton href={pages.home}>{t("ended.home")}</LinkButton>
    </Panel>
  );
}
