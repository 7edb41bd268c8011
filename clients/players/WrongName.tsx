import { useState } from "preact/hooks";
import { useRoom } from "shared/room/context";
import { t } from "shared/text";
import { Button, Fault, NameField } from "shared/ui/controls";
import { Careful, type Closable, Sheet } from "shared/ui/Sheet";

/** For a pupil who has mistyped their name, or has been given the laptop that a classmate had last week. */
export function WrongNameSheet({ onClose, onAsked = onClose }: Closable & { onAsked?: () => void }) {
  const { me, act } = useRoom();
  const [name, setName] = useState("");
  const [fault, setFault] = useState("");
  const ask = async (event: Event) => {
    event.preventDefault();
    if (await act({ type: "ask_name", name }, ({ message }) => setFault(message))) onAsked();
  };
  return (
    <Sheet title={t("wrong_name")} onClose={onClose}>
      <Careful
        label={t("wrong_name.not_me", { name: me?.name ?? "" })}
        question={t("wrong_name.not_me.question")}
        onYes={() => act({ type: "leave" })}
      />
      <form class="stack" onSubmit={ask}>
        <NameField
          label={t("name")}
          hint={t("wrong_name.line")}
          autocapitalize="words"
          value={name}
          onText={setName}
        />
        <Fault>{fault}</Fault>
        <Button look="primary" type="submit" disabled={!name.trim()}>
          {t("wrong_name.ask")}
        </Button>
      </form>
    </Sheet>
  );
}
