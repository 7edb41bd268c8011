import { t } from "shared/text";
import { IconButton } from "shared/ui/controls";
import { useSettling } from "shared/ui/useSettling";
import { useRoom } from "./context";

/** Beside a clue on a class's projector. It asks nothing, since the class reads for as long as that takes. */
export function StrikeNow({ giver, round }: { giver: string | null; round: number }) {
  const { view, me, may, act } = useRoom();
  // The next clue takes this one's place at once, and a double tap must not strike that too.
  const settling = useSettling(`${giver} ${round}`);
  if (!giver || me || !(view.settings.supervised && may("amend"))) return null;
  return (
    <IconButton
      class={`button button--icon strike-now ${settling}`}
      icon="close"
      label={t("strike.now")}
      onClick={() => act({ type: "strike", player: giver, round })}
    />
  );
}
