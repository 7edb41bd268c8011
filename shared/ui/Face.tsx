import { staticFile } from "shared/device/address";

/** It always stands beside a name, and so says nothing itself. */
export function Face({ of: { face } }: { of: { face: number } }) {
  return <img class="face" src={staticFile(`face-${face}.svg`)} alt="" />;
}

export function Portraits({ people }: { people: { name: string; face: number }[] }) {
  return (
    <ul class={`portraits ${people.length > 6 ? "portraits--many" : ""}`}>
      {people.map((person) => (
        <li key={person.name}>
          <Face of={person} /> <bdi>{person.name}</bdi>
        </li>
      ))}
    </ul>
  );
}
