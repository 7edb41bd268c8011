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

/** The room's, with each of these queries. A private room's hold the invitation, so they take a token. */
export function useQrCodes(queries: string[]): string[] | undefined {
  const { view, token, trouble } = useRoom();
  const addresses = queries.map((query) => pages.qr(view.code) + query);
  const [fetched, setFetched] = useState<string[]>();
  useEffect(() => {
    if (!(view.private && token)) return;
    const abort = new AbortController();
    // An image cannot send one.
    const load = (address: string) =>
      fetch(address, { headers: { authorization: `Bearer ${token}` }, signal: abort.signal })
        .then((response) => (response.ok ? response.text() : Promise.reject()))
        .then((svg) => `data:image/svg+xml,${encodeURIComponent(svg)}`);
    Promise.all(addresses.map(load)).then(setFetched, () => {});
    return () => abort.abort();
  }, [view.invitations, token, trouble, queries.join()]);
  return view.private ? fetched : addresses;
}

export function QrCode() {
  const { code } = useRoom().view;
  const source = useQrCodes([""])?.[0];
  return source ? <img class="qr" src={source} alt={t("invite.qr", { code })} /> : <span class="qr" />;
}

/** Nobody types the invitation: they knock. */
function typed(url: string): string {
  return url.replace(/#.*/, "");
}

export function Invite({ invitation }: { invitation?: Invitation }) {
  const { code, closed } = useRoom().view;
  const address = typed(invitation?.url ?? "").replace(/^http:\/\//, "");
  return (
    <div class="invite">
      <p class="hint">{t(closed ? "invite.closed" : "invite.scan")}</p>
      <QrCode />
      <Fit class="invite__code" of={code}>
        {code}
      </Fit>
      <Fit class="invite__address" of={address}>
        <bdi dir="ltr">{address}</bdi>
      </Fit>
    </div>
  );
}

export function ConnectionTips({ invitation }: { invitation?: Invitation }) {
  const addresses = invitation?.others.slice(0, 2).map(typed).join("  ·  ");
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

/** The small code beside a board. */
export function Latecomers() {
  const { code, closed } = useRoom().view;
  return closed ? null : (
    <div class="latecomers">
      <QrCode />
      <Fit class="" of={code}>
        {code}
      </Fit>
    </div>
  );
}
