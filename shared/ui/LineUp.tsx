import { Face } from "./Face";

const SUSPECTS = [13, 18, 0, 4, 14];

/** The usual suspects, under a lamp. */
export function LineUp() {
  return (
    <div class="line-up">
      {SUSPECTS.map((face) => (
        <Face key={face} of={{ face }} />
      ))}
    </div>
  );
}
