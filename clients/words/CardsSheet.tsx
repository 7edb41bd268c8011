import { t } from "shared/text";
import { Button } from "shared/ui/controls";
import { type Closable, Sheet } from "shared/ui/Sheet";
import { Words } from "./Words";

export function CardsSheet({ onClose }: Closable) {
  return (
    <Sheet title={t("settings.cards")} onClose={onClose}>
      <Words />
      <Button look="primary" onClick={onClose}>
        {t("done")}
      </Button>
    </Sheet>
  );
}
