import { useState } from "preact/hooks";
import type { PersonView } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { useActWith } from "shared/room/usePower";
import { usePupils } from "shared/room/usePupils";
import { t } from "shared/text";
import { isTeacher } from "shared/text/wording";
import { Button, Fault, Group } from "shared/ui/controls";
import { Face } from "shared/ui/Face";
import { Failure } from "shared/ui/loading";
import { type Closable, Opener, Sheet } from "shared/ui/Sheet";
import { usePeople } from "./usePeople";

export type Somebody = Pick<PersonView, "player" | "name">;

interface Props {
  person: Somebody;
  onDone: () => void;
}

/** For a host or a teacher, between games: somebody whom the room has under two names. */
export function SamePerson({ person, onDone }: Props) {
  const { view } = useRoom();
  if (!(useActWith("amend") && ["lobby", "over"].includes(view.phase)) || isTeacher(person.player, view))
    return null;
  return (
    <Opener label={t("merge")}>{(close) => <MergeSheet {...{ person, onDone }} onClose={close} />}</Opener>
  );
}

function MergeSheet({ person, onDone, onClose }: Props & Closable) {
  const { view } = useRoom();
  const { people, loading } = usePeople();
  const { fullName } = usePupils();
  const [into, setInto] = useState<Somebody>();
  return (
    <Sheet title={t("merge")} onClose={onClose}>
      <Failure of={loading} />
      <Group label={t("players")} hint={t("merge.line", { name: person.name })}>
        {people
          .filter(({ player }) => player !== person.player && !isTeacher(player, view))
          .map((each) => ({ ...each, name: fullName(each.player, each.name) }))
          .map((each) => (
            <Button key={each.player} aria-haspopup="dialog" onClick={() => setInto(each)}>
              <Face of={each} /> <bdi>{each.name}</bdi>
            </Button>
          ))}
      </Group>
      {into && <MergeQuestion {...{ person, into, onDone }} onClose={() => setInto(undefined)} />}
    </Sheet>
  );
}

export function MergeQuestion({ person, into, onDone, onClose }: Props & Closable & { into: Somebody }) {
  const amend = useActWith("amend");
  const [fault, setFault] = useState("");
  const merge = async () => {
    const move = { type: "merge", player: person.player, into: into.player } as const;
    if (await amend?.(move, ({ message }) => setFault(message))) onDone();
  };
  return (
    <Sheet title={t("merge.title")} onClose={onClose}>
      <p>{t("merge.question", { name: person.name, other: into.name })}</p>
      <Fault>{fault}</Fault>
      <div class="row">
        <Button onClick={onClose}>{t("cancel")}</Button>
        <Button look="primary" onClick={merge}>
          {t("confirm")}
        </Button>
      </div>
    </Sheet>
  );
}
