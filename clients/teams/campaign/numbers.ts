import type { MissionView } from "shared/protocol";
import { comma, t } from "shared/text";

export function numbersOf({ tokens, mistakes }: MissionView): string {
  return `${t("campaign.tokens", { count: tokens })}${comma()}${t("campaign.mistakes", { count: mistakes })}`;
}
