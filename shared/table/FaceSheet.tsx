import { useState } from "preact/hooks";
import type { PlayerView } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { t } from "shared/text";
import { Button, Field } from "shared/ui/controls";
import { Face } from "shared/ui/Face";
import { type Closable, Sheet } from "shared/ui/Sheet";

/** A player's name and face. */
export function FaceSheet({ player, onClose }: Closable & { player: PlayerView }) {
  const { view, may, act } = useRoom();
  const [name, setName] = useState(player.name);
  const worn = view.players.filter(({ id }) => id !== player.id).map(({ face }) => face);
  const choose = (face: number) => act({ type: "set_face", face, player: player.id }).then(onClose);
  const rename = async (event: Event) => {
    event.preventDefault();
    if (await act({ type: "rename", name, player: player.id })) onClose();
  };
  return (
    <Sheet title={t("face")} onClose={onClose}>
      {(may("choose") || may("manage")) && (
        <form class="stack" onSubmit={rename}>
          <Field
            label={t("guest.name")}
            maxLength={32}
            autocapitalize="words"
            value={name}
            onText={setName}
          />
          <Button type="submit" look="primary" disabled={name === player.name}>
            {t("save")}
          </Button>
        </form>
      )}
      <div class="letters faces">
        {t("face.names")
          .split("\n")
          .map((animal, face) => (
            <Button
              key={animal}
              aria-label={animal}
              aria-pressed={face === player.face}
              disabled={worn.includes(face)}
              onClick={() => choose(face)}
            >
              <Face of={{ face }} />
            </Button>
          ))}
      </div>
    </Sheet>
  );
}
