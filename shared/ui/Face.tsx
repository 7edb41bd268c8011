import { staticFile } from "shared/device/address";

/** It always stands beside a name, and so says nothing itself. */
export function Face({ of: { face } }: { of: { face: number } }) {
  return <img class="face" src={staticFile(`face-${face}.svg`)} alt="" />;
}

interface PortraitsProps {
  people: { name: string; face: number }[];
  /** Any others are only counted. */
  most?: number;
}

export function Portraits({ people, most = people.length }: PortraitsProps) {
  const shown = people.slice(0, most);
  return (
    <ul class={`portraits ${shown.length > 6 ? "portraits--many" : ""}`}>
      {shown.map((person) => (
        <li key={person.name}>
          <Face of={person} /> <bdi>{person.name}</bdi>
        </li>
      ))}
      {people.length > most && (
        <li class="portraits__more" dir="ltr">
          +{people.length - most}
        </li>
      )}
    </ul>
  );
}
