import { useEffect, useState } from "preact/hooks";
import { pages } from "shared/device/address";
import { call, roomPath } from "shared/net/api";
import type { Invitation } from "shared/protocol";
import { t } from "shared/text";
import { Fit } from "shared/ui/Fit";
import { useRoom } from "./context";

export function useInvitation(): Invitation | undefined {
  const { view, token } = useRoom();
  const [invitation, setInvitation] = useState<Invitation>();
  useEffect(() => {
    call<Invitation>(roomPath(view.code, "/invitation"), { token }).then(setInvitation, () => {});
  }, []);
  return invitation;
}

export function QrCode() {
  const { code } = useRoom().view;
  return <img class="qr" src={pages.qr(code)} alt={t("invite.qr", { code })} />;
}

export function Invite({ invitation }: { invitation?: Invitation }) {
  const { code, closed } = useRoom().view;
  const address = invitation?.url.replace(/^http:\/\//, "") ?? "";
  return (
    <div class="invite">
      <p class="hint">{t(closed ? "invite.closed" : "invite.scan")}</p>
      <QrCode />
      <Fit class="invite__code" of={code}>
        {code}
      </Fit>
      <Fit class="invite__address" of={address}>
        {address}
      </Fit>
    </div>
  );
}

export function ConnectionTips({ invitation }: { invitation?: Invitation }) {
  const addresses = invitation?.others.slice(0, 2).join("  ·  ");
  return (
    <section class="prose tips">
      <h2>{t("tips")}</h2>
      {invitation?.reachable === false ? (
        <p>{t("tips.loopback")}</p>
      ) : (
        <ul>
          <li>{t("tips.wifi")}</li>
          <li>{t("tips.allow")}</li>
          <li>{t("tips.firewall")}</li>
          <li>{addresses ? t("tips.others", { addresses }) : t("tips.interface")}</li>
        </ul>
      )}
    </section>
  );
}
