import { openRoomLike } from "clients/words/RoomLikeThis";
import { useState } from "preact/hooks";
import { pages } from "shared/device/address";
import { knownRooms, visits } from "shared/device/visits";
import { MAX_KEEP_ROOM_NAME } from "shared/generated/limits";
import { tokens } from "shared/net/tokens";
import { useRoom } from "shared/room/context";
import { useAsHost } from "shared/room/useAsHost";
import { language, t } from "shared/text";
import { useAttempt } from "shared/ui/alerts";
import { Button, Field, Group, LinkButton } from "shared/ui/controls";
import { Careful, type Closable, Opener, Sheet } from "shared/ui/Sheet";

/** It is the room's name, and is saved as the field is left. */
export function ClassName() {
  const { view, act } = useRoom();
  const [name, setName] = useState(view.kept ?? "");
  return (
    <Field
      label={t("class.name")}
      hint={t("class.name.line")}
      maxLength={MAX_KEEP_ROOM_NAME}
      value={name}
      onText={setName}
      onChange={() => act({ type: "keep_room", name: name.trim() || null })}
    />
  );
}

/** For a host. */
export function NextClass({ onDone }: { onDone?: () => void }) {
  return (
    <Opener label={t("class.next")}>{(close) => <NextClassSheet onClose={close} onDone={onDone} />}</Opener>
  );
}

function NextClassSheet({ onClose, onDone = onClose }: Closable & { onDone?: () => void }) {
  const { view, token } = useRoom();
  const asHost = useAsHost();
  const attempt = useAttempt();
  const [wasNamed] = useState(Boolean(view.kept));
  const [name, setName] = useState("");
  const others = otherClasses(view.code);
  const open = (event: Event) => {
    event.preventDefault();
    // A second room under one name would split that class's term.
    const named = [...others, { code: view.code, name: view.kept ?? "" }];
    const known = named.find((each) => spaceless(each.name) === spaceless(name));
    if (known) location.assign(pages.board(known.code));
    else attempt(() => openRoomLike(view, token, name));
  };
  return (
    <Sheet title={t("class.next")} onClose={onClose}>
      <p>{t("class.next.line")}</p>
      {!wasNamed && <ClassName />}
      {others.length > 0 && (
        <Group label={t("class.others")}>
          {others.map(({ code, name }) => (
            <LinkButton key={code} href={pages.board(code)}>
              <bdi>{name}</bdi>
            </LinkButton>
          ))}
        </Group>
      )}
      <form class="stack" onSubmit={open}>
        <Field label={t("class.new")} maxLength={MAX_KEEP_ROOM_NAME} value={name} onText={setName} />
        <Button look="primary" type="submit" disabled={!name.trim()}>
          {t("class.new.open")}
        </Button>
      </form>
      <Careful
        look="quiet"
        label={t("class.reuse")}
        question={t("class.reuse.question")}
        onYes={() => asHost?.({ type: "next_class" }).then(onDone)}
      />
    </Sheet>
  );
}

/** Those that this device hosts. */
function otherClasses(current: string): { code: string; name: string }[] {
  return knownRooms()
    .filter((code) => code !== current && visits.read(code).isClass && tokens.read(code).host)
    .map((code) => ({ code, name: visits.read(code).kept ?? t("room", { code }) }))
    .sort((a, b) => a.name.localeCompare(b.name, language, { numeric: true }));
}

function spaceless(name: string): string {
  return name.replace(/\s/g, "").toLowerCase();
}
