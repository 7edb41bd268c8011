import { useEffect, useState } from "preact/hooks";
import { pages, tidyCode } from "shared/device/address";
import { useHash } from "shared/device/hash";
import { recall, remember } from "shared/device/storage";
import { forgetRoom } from "shared/device/visits";
import { call, roomPath } from "shared/net/api";
import { openAsOwner } from "shared/net/door";
import type { ListedRoom, ListedRooms, Token } from "shared/protocol";
import { language, t } from "shared/text";
import { alert, useAttempt } from "shared/ui/alerts";
import { Button, Field } from "shared/ui/controls";
import { Failure, useLoading } from "shared/ui/loading";
import { Careful, type Closable, Opener, Sheet } from "shared/ui/Sheet";

const AT_ONCE = 30;
const TICKET = "owner=";

/** Whether this browser is the owner's. A link from the launcher or from `spyroom rooms` makes it so. */
export function useOwner(): [boolean, () => void] {
  const [hash] = useHash();
  const [owner, setOwner] = useState(Boolean(recall("owner")));
  useEffect(() => {
    if (!hash.startsWith(TICKET)) return;
    call<Token>("/owner", { json: { ticket: hash.slice(TICKET.length) } }).then(
      ({ token }) => {
        remember("owner", token);
        setOwner(true);
      },
      ({ message }) => owner || alert(message),
    );
  }, [hash]);
  const resign = () => {
    remember("owner", undefined);
    setOwner(false);
  };
  return [owner, resign];
}

const load = () => call<ListedRooms>("/owner/rooms", { token: recall("owner") });

export function AllRooms({ onClose, onResign }: Closable & { onResign: () => void }) {
  const loading = useLoading(load);
  const [shown, setShown] = useState(AT_ONCE);
  const attempt = useAttempt();
  const { answer, fault } = loading;
  useEffect(() => {
    if (fault?.code !== "bad_token") return;
    alert(fault.message);
    onResign();
  }, [fault]);
  const rooms = answer?.rooms ?? [];
  const open = (code: string) =>
    attempt(() => openAsOwner(code).then(() => location.assign(pages.board(code))));
  const signOut = () => call("/owner", { token: recall("owner"), method: "DELETE" }).then(onResign);
  return (
    <Sheet title={t("owner.rooms")} onClose={onClose}>
      <Failure of={loading} />
      {answer && !rooms.length && <p>{t("owner.none")}</p>}
      {rooms.slice(0, shown).map((room) => (
        <div key={room.code} class="saved">
          <Button onClick={() => open(room.code)}>
            <bdi>{room.name ?? t("room", { code: room.code })}</bdi>{" "}
            <small>
              {room.name && `${room.code} · `}
              {new Date(room.used * 1000).toLocaleDateString(language)}
            </small>
          </Button>
          <Opener label={t("shelf.delete")}>
            {(close) => <DeleteRoom room={room} onClose={close} onGone={loading.retry} />}
          </Opener>
        </div>
      ))}
      {rooms.length > shown && (
        <Button onClick={() => setShown(2 * shown)}>
          {t("words.more", { count: rooms.length - shown })}
        </Button>
      )}
      <Careful
        label={t("owner.sign_out")}
        question={t("owner.sign_out.question")}
        onYes={() => attempt(signOut)}
      />
    </Sheet>
  );
}

function DeleteRoom({ room, onClose, onGone }: Closable & { room: ListedRoom; onGone: () => void }) {
  const { code, name } = room;
  const [typed, setTyped] = useState("");
  const attempt = useAttempt();
  const submit = async (event: Event) => {
    event.preventDefault();
    const remove = () => call(`/owner${roomPath(code)}`, { token: recall("owner"), method: "DELETE" });
    if (tidyCode(typed) !== code || !(await attempt(remove))) return;
    forgetRoom(code);
    onClose();
    onGone();
  };
  return (
    <Sheet title={name ?? t("room", { code })} onClose={onClose}>
      <p>{t("keep.delete.question")}</p>
      <form class="stack" onSubmit={submit}>
        <Field
          label={t("owner.type_code", { code })}
          autocapitalize="characters"
          value={typed}
          onText={setTyped}
        />
        <Button look="primary" type="submit" disabled={tidyCode(typed) !== code}>
          {t("keep.delete")}
        </Button>
      </form>
    </Sheet>
  );
}
