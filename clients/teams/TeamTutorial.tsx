import type { SampleStep } from "clients/shows/SampleTurn";
import { SampleTurn } from "clients/shows/SampleTurn";
import { useRoom } from "shared/room/context";
import type { TutorialStep } from "shared/room/game";
import { t } from "shared/text";
import { missed } from "./Mark";

const OTHER_SIDE = [
  "bystander",
  "ours",
  "assassin",
  "ours",
  "ours",
  "bystander",
  "bystander",
  "ours",
  "ours",
] as const;

const PICTURES =
  "crescent-moon red-apple musical-keyboard star tiger-face sailboat running-shoe balloon rocket".split(" ");

const MISS = 7;

const STEPS: SampleStep[] = [
  { covered: [] },
  { covered: [], key: true },
  { covered: [], key: true, clue: true, meant: [0, 3, 8] },
  { covered: [0], clue: true },
  { covered: [0, 3], clue: true },
  { covered: [0, 3, 7], clue: true },
  { covered: [0, 3, 7, 4] },
  { covered: [0, 3, 8] },
];

type TeamMode = "classic" | "coop" | "duet";

export function TeamTutorial({ place, onClose }: TutorialStep) {
  const { view } = useRoom();
  const { settings, mode, deal } = view;
  const step = STEPS[place];
  const [ours = "red", theirs = "bystander"] = mode.agents;
  const safe = deal.counts?.assassins === 0;
  const duet = mode.seats_guess;
  const pictures = deal.cards !== "words";
  // In Duet a bystander is marked and not covered, and the last step turns to the other side's half of the key.
  const marked = duet && step?.covered.includes(MISS);
  const [opening, secret, goal] = t(`mode.${settings.mode as TeamMode}.lesson`).split("\n");
  const [clue, first, second, miss, assassin] = t("lesson.lines").split("\n");
  const captions = [
    opening,
    secret,
    clue,
    first,
    second,
    duet ? t("lesson.marked") : pictures ? t("lesson.balloon") : miss,
    safe ? t("lesson.theirs") : assassin,
    goal,
  ];
  return (
    <SampleTurn
      {...{ place, onClose }}
      step={step && { ...step, covered: step.covered.filter((card) => !(marked && card === MISS)) }}
      caption={captions[place]}
      kinds={{ ours, theirs, bystander: "bystander", assassin: safe ? theirs : "assassin" }}
      otherKey={duet && place === STEPS.length - 1 ? OTHER_SIDE : undefined}
      pictures={pictures ? PICTURES : undefined}
      dress={(card) => missed(marked && card === MISS ? ["blue"] : [], view)}
    />
  );
}
