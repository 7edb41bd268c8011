import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "shared/text";
import { Button } from "shared/ui/controls";

/** The next part of a long list, which is loaded only when somebody asks for it. */
export function More({ children }: { children: ComponentChildren }) {
  const [wanted, setWanted] = useState(false);
  if (wanted) return <>{children}</>;
  return (
    <Button look="quiet" onClick={() => setWanted(true)}>
      {t("scores.more")}
    </Button>
  );
}
