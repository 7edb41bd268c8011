import type { Identity, View } from "shared/protocol";
import { identityName } from "shared/text/wording";
import { Icon } from "shared/ui/Icon";

export function Legend({ identities, view }: { identities: Identity[]; view?: View }) {
  return (
    <ul class="legend">
      {identities.map((identity) => (
        <li key={identity}>
          <Icon name={identity} /> {identityName(identity, view)}
        </li>
      ))}
    </ul>
  );
}
