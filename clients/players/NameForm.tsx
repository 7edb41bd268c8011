import { useState } from "preact/hooks";
import type { Refusal } from "shared/net/api";
import { comeBack } from "shared/net/door";
import { useRoom } from "shared/room/context";
import { NamesakeSheet } from "shared/room/NamesakeSheet";
import { useActWith } from "shared/room/usePower";
import { usePupils } from "shared/room/usePupils";
import { t } from "shared/text";
import { useAttempt } from "shared/ui/alerts";
import { Button, Fault, NameField } from "shared/ui/controls";
import { MergeQuestion, type Somebody } from "./MergeSheet";

/** Corrects a name, which for a pupil is the one that they typed. One that the room knows is perhaps the same person's. */
export function NameForm({ person, onDone }: { person: Somebody; onDone: () => void }) {
  const { me, act } = useRoom();
  const amend = useActWith("amend");
  const real = usePupils().realName(person.player);
  const before = real ?? person.name;
  const [name, setName] = useState(before);
  const [fault, setFault] = useState("");
  const [namesake, setNamesake] = useState<Somebody>();
  const own = person.player === me?.id && !real;
  const refused = ({ message, player }: Refusal) =>
    player && (own || amend) ? setNamesake({ player, name: name.trim() }) : setFault(message);
  const rename = async (event: Event) => {
    event.preventDefault();
    const move = { type: real ? "correct_name" : "rename", name, player: person.player } as const;
    if (await (amend ?? act)(move, refused)) onDone();
  };
  const type = (text: string) => {
    setName(text);
    setFault("");
  };
  const different = () => {
    setNamesake(undefined);
    setFault(t("namesake.other"));
  };
  return (
    <>
      <form class="stack" onSubmit={rename}>
        <NameField label={t("guest.name")} autocapitalize="words" value={name} onText={type} />
        <Fault>{fault}</Fault>
        <Button type="submit" look="primary" disabled={name === before}>
          {t("save")}
        </Button>
      </form>
      {namesake && own && <IsThatYou namesake={namesake} onDone={onDone} onClose={different} />}
      {namesake && !own && <MergeQuestion {...{ person, onDone }} into={namesake} onClose={different} />}
    </>
  );
}

interface Props {
  namesake: Somebody;
  onDone: () => void;
  onClose: () => void;
}

function IsThatYou({ namesake: { player, name }, onDone, onClose }: Props) {
  const { view, act } = useRoom();
  const [fault, setFault] = useState("");
  const attempt = useAttempt(setFault);
  // Some persons are not taken at their word, and the table is asked.
  const refused = ({ code, message }: Refusal) =>
    code === "forbidden" ? attempt(() => comeBack(view.code, player).then(onDone)) : setFault(message);
  const confirm = async () => (await act({ type: "that_is_me", player }, refused)) && onDone();
  return <NamesakeSheet line={t("namesake.known", { name })} {...{ fault, onClose }} onYes={confirm} />;
}
