import { t } from "shared/text";
import { Button, Fault } from "shared/ui/controls";
import { type Closable, Sheet } from "shared/ui/Sheet";

interface Props extends Closable {
  /** Whose name it is. */
  line: string;
  fault: string;
  onYes: () => void;
}

/** "Is that you?", for a name that the room knows. */
export function NamesakeSheet({ line, fault, onYes, onClose }: Props) {
  return (
    <Sheet title={t("namesake")} onClose={onClose}>
      <p>{line}</p>
      <Fault>{fault}</Fault>
      <Button look="primary" onClick={onYes}>
        {t("namesake.yes")}
      </Button>
      <Button onClick={onClose}>{t("namesake.no")}</Button>
    </Sheet>
  );
}
