import type { FaceView } from "shared/protocol";
import { Portraits } from "shared/ui/Face";
import { Fit } from "shared/ui/Fit";

const MOST_ON_A_STEP = 5;

interface Props {
  steps: { place: number; people: FaceView[]; label: string }[];
  /** The best place that has been named. Without it they arrive by themselves, from third to first. */
  reached?: number;
}

/** The first three places, of a game or of an evening. */
export function Steps({ steps, reached }: Props) {
  return (
    <ol class={`steps ${reached ? "" : "steps--arriving"}`}>
      {steps.map(({ place, people, label }) => {
        const isNamed = place >= (reached ?? 0);
        return (
          <li key={place} class={`step step--${place} ${people.length > 1 ? "step--shared" : ""}`}>
            <Fit class="step__people" of={isNamed && people.map(({ name }) => name).join()}>
              {isNamed && <Portraits people={people} most={MOST_ON_A_STEP} />}
            </Fit>
            <Fit class="step__block" of={isNamed && label}>
              <b>{place}</b> {isNamed ? label : "?"}
            </Fit>
          </li>
        );
      })}
    </ol>
  );
}
