import { codeInAddress, query } from "shared/device/address";
import { keepAwake } from "shared/device/screen";
import { membership } from "shared/device/storage";
import { InRoom, type Role, WATCHER } from "shared/room/context";
import { showPage } from "shared/ui/page";
import { Board } from "./Board";

const code = codeInAddress();

/** Never a seat's token. The address decides between the others, so that two tabs keep two roles. */
function roleHere(): Role {
  const { host, player } = membership(code);
  const operative: Role | undefined = player && { kind: "operative", token: player.token, player: player.id };
  if (operative && query.has("player")) return operative;
  if (host) return { kind: "host", token: host };
  return (!query.has("watch") && operative) || WATCHER;
}

const role = roleHere();

showPage(() => (
  <InRoom code={code} role={role}>
    <Board />
  </InRoom>
));
keepAwake();
