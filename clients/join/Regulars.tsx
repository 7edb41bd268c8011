import type { PersonView } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { t } from "shared/text";
import { Button, Group } from "shared/ui/controls";
import { Face } from "shared/ui/Face";

/** Those who have played here come back with a tap, also on a phone that has forgotten the room. */
export function Regulars({ onChoose }: { onChoose: (person: PersonView) => void }) {
  const regulars = useRoom().view.evening?.regulars ?? [];
  if (!regulars.length) return null;
  return (
    <Group label={t("name.known")}>
      {regulars.map((each) => (
        <Button key={each.player} onClick={() => onChoose(each)}>
          <Face of={each} /> <bdi>{each.name}</bdi>
        </Button>
      ))}
    </Group>
  );
}
