import type { PlayerView } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { t } from "shared/text";
import { Button } from "shared/ui/controls";
import { Face } from "shared/ui/Face";
import { type Closable, Sheet } from "shared/ui/Sheet";
import { NameForm } from "./NameForm";

/** A player's name and face. */
export function FaceSheet({ player, onClose }: Closable & { player: PlayerView }) {
  const { view, may, act } = useRoom();
  const worn = view.players.filter(({ id }) => id !== player.id).map(({ face }) => face);
  const choose = (face: number) => act({ type: "set_face", face, player: player.id }).then(onClose);
  return (
    <Sheet title={t("face")} onClose={onClose}>
      {(may("choose") || may("manage")) && (
        <NameForm person={{ player: player.id, name: player.name }} onDone={onClose} />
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
