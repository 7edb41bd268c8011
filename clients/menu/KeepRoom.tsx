import { useState } from "preact/hooks";
import { pages } from "shared/device/address";
import { forgetRoom } from "shared/device/visits";
import { MAX_KEEP_ROOM_NAME } from "shared/generated/limits";
import { call, roomPath } from "shared/net/api";
import { useRoom } from "shared/room/context";
import { useTokenFor } from "shared/room/usePower";
import { t } from "shared/text";
import { useAttempt } from "shared/ui/alerts";
import { Button, Field } from "shared/ui/controls";
import { Careful, type Closable, Opener, Sheet } from "shared/ui/Sheet";

/** Giving the room a name, or deleting it. */
export function KeepRoom() {
  const deleter = useTokenFor("delete_room");
  const title = t(deleter ? "keep" : "keep.do");
  return (
    <Opener label={title}>{(back) => <RoomSheet title={title} deleter={deleter} onClose={back} />}</Opener>
  );
}

interface RoomSheetProps extends Closable {
  title: string;
  /** This device's token that may delete the room. */
  deleter: string | undefined;
}

function RoomSheet({ title, deleter, onClose }: RoomSheetProps) {
  const { view, act } = useRoom();
  const { code, kept } = view;
  const [name, setName] = useState(kept ?? "");
  const attempt = useAttempt();
  const keep = (chosen: string | null) =>
    act({ type: "keep_room", name: chosen }).then((done) => done && onClose());
  const submit = (event: Event) => {
    event.preventDefault();
    keep(name);
  };
  const remove = async () => {
    await call(roomPath(code), { token: deleter, method: "DELETE" });
    forgetRoom(code);
    location.replace(pages.home);
  };
  return (
    <Sheet title={title} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <Field
          label={t("keep.name")}
          hint={t("keep.line", { code })}
          maxLength={MAX_KEEP_ROOM_NAME}
          value={name}
          onText={setName}
        />
        <Button look="primary" type="submit" disabled={!name.trim()}>
          {t("keep.do")}
        </Button>
      </form>
      {kept && <Button onClick={() => keep(null)}>{t("keep.stop")}</Button>}
      {deleter && (
        <Careful
          label={t("keep.delete")}
          question={t("keep.delete.question")}
          onYes={() => attempt(remove)}
        />
      )}
    </Sheet>
  );
}
