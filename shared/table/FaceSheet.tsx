import type { PlayerView } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { t } from "shared/text";
import { Button } from "shared/ui/controls";
import { Face } from "shared/ui/Face";
import { type Closable, Sheet } from "shared/ui/Sheet";

export function FaceSheet({ player, onClose }: Closable & { player: PlayerView }) {
  const { act } = useRoom();
  const choose = (face: number) => act({ type: "set_face", face, player: player.id }).then(onClose);
  return (
    <Sheet title={t("face")} onClose={onClose}>
      <div class="letters faces">
        {t("face.names")
          .split("\n")
          .map((name, face) => (
            <Button
              key={name}
              aria-label={name}
              aria-pressed={face === player.face}
              onClick={() => choose(face)}
            >
              <Face of={{ face }} />
            </Button>
          ))}
      </div>
    </Sheet>
  );
}
