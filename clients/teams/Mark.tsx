import type { Dress } from "shared/grid/Grid";
import type { Identity, Team, View } from "shared/protocol";
import { t } from "shared/text";
import { teamName } from "shared/text/wording";
import { Icon } from "shared/ui/Icon";
export function Mark({ team, identity }: { team: Team; identity: Identity }) {
  return (
    <span class={`mark fill--${team}`}>
      <Icon name={team} />
      <Icon name={identity} />
    </span>
  );
}

/** A card that these sides have found to be a bystander. */
export function missed(sides: Team[], view: View): Dress {
  return {
    look: sides.length ? "card--marked" : "",
    said: sides.map((side) => t("card.missed", { team: teamName(side, view) })),
    marks: sides.map((side) => <Mark key={side} team={side} identity="bystander" />),
  };
}
