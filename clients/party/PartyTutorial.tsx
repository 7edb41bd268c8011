import type { SampleStep } from "clients/shows/SampleTurn";
import { SampleTurn } from "clients/shows/SampleTurn";
import type { TutorialStep } from "shared/room/game";
import { t } from "shared/text";

// Everybody picks at once, and the cards turn together.
const STEPS: SampleStep[] = [
  { covered: [] },
  { covered: [], key: true },
  { covered: [], key: true, clue: true, meant: [0, 3, 8] },
  { covered: [], clue: true, meant: [0, 3, 7] },
  { covered: [0, 3, 8], clue: true, meant: [0, 3, 7] },
  { covered: [0, 3, 8], clue: true, meant: [0, 3, 8] },
  { covered: [4], meant: [0, 3, 4] },
  { covered: [0, 3, 8] },
];

const KINDS = { ours: "agent", theirs: "bystander", bystander: "bystander", assassin: "assassin" } as const;

export function PartyTutorial(props: TutorialStep) {
  const captions = t("mode.party.lesson").split("\n");
  return <SampleTurn {...props} step={STEPS[props.place]} caption={captions[props.place]} kinds={KINDS} />;
}
