import { codeInAddress } from "shared/device/address";
import { InRoom, WATCHER } from "shared/room/context";
import { showPage } from "shared/ui/page";
import { Home } from "./Home";
import { Roles } from "./Roles";

const code = codeInAddress();

showPage(() =>
  code ? (
    <InRoom code={code} role={WATCHER}>
      <Roles />
    </InRoom>
  ) : (
    <Home />
  ),
);
