import { useEffect } from "preact/hooks";
import { Grid } from "shared/grid/Grid";
import type { Identity } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { useCountdown } from "shared/room/hooks";
import { Theatre } from "shared/stage/Theatre";
import { language, t } from "shared/text";
import { Button } from "shared/ui/controls";
import type { Closable } from "shared/ui/Sheet";

const STEP_SECONDS = 6;
// Of the catalogue's nine words, the clue is for the first, the fourth and the ninth.
const KEY = [
  "ours",
  "bystander",
  "theirs",
  "ours",
  "assassin",
  "theirs",
  "bystander",
  "bystander",
  "ours",
] as const;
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

interface Step {
  covered: number[];
  key?: boolean;
  clue?: boolean;
  meant?: number[];
}

const STEPS: Step[] = [
  { covered: [] },
  { covered: [], key: true },
  { covered: [], key: true, clue: true, meant: [0, 3, 8] },
  { covered: [0], clue: true },
  { covered: [0, 3], clue: true },
  { covered: [0, 3, 7], clue: true },
  { covered: [0, 3, 7, 4] },
  { covered: [0, 3, 8] },
];

// In a party game everybody picks at once, and the cards turn together.
const PARTY_STEPS: Step[] = [
  { covered: [] },
  { covered: [], key: true },
  { covered: [], key: true, clue: true, meant: [0, 3, 8] },
  { covered: [], clue: true, meant: [0, 3, 7] },
  { covered: [0, 3, 8], clue: true, meant: [0, 3, 7] },
  { covered: [0, 3, 8], clue: true, meant: [0, 3, 8] },
  { covered: [4], meant: [0, 3, 4] },
  { covered: [0, 3, 8] },
];

/** A sample turn in the chosen mode. It goes by the server's time, so every screen shows the same step. */
export function Lesson({ since, onEnd, onClose }: Closable & { since: number; onEnd: () => void }) {
  const { settings, mode, deal, preset } = useRoom().view;
  const left = useCountdown(since + STEP_SECONDS * STEPS.length) ?? 0;
  const place = Math.max(0, STEPS.length - Math.ceil(left / STEP_SECONDS));
  const party = settings.mode === "party";
  const step = (party ? PARTY_STEPS : STEPS)[place];
  useEffect(() => {
    if (!step) onEnd();
  }, [step]);
  if (!step) return null;

  const [ours = "red", theirs = "bystander"] = mode.agents;
  const safe = deal.counts?.assassins === 0;
  const duet = mode.seats_guess;
  const pictures = preset === "pictures" || preset === "family";
  const kinds = { ours, theirs, bystander: "bystander", assassin: safe ? theirs : "assassin" } as const;
  // In Duet the last step turns to the other side's half of the key.
  const otherSide = duet && place === STEPS.length - 1;
  const key = (otherSide ? OTHER_SIDE : KEY).map((kind): Identity => kinds[kind]);
  const isCovered = (card: number) => step.covered.some((each) => each === card);
  const cards = t("lesson.words")
    .split("\n")
    .map((word, card) => ({
      word,
      language,
      picture: pictures ? `/pictures/things/${PICTURES[card]}.svg` : null,
      covered: (isCovered(card) && !(duet && card === MISS) && kinds[KEY[card] ?? "ours"]) || null,
    }));
  const marks =
    duet && isCovered(MISS) ? [{ card: MISS, side: "blue", identity: "bystander", by: null } as const] : [];
  const [opening, secret, goal] = t(`mode.${settings.mode}.lesson`).split("\n");
  const [clue, first, second, miss, assassin] = t("lesson.lines").split("\n");
  const lines = [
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
    <Theatre
      name={t("lesson")}
      tone={step.clue ? ours : "agent"}
      title={step.clue ? t("lesson.clue") : t("lesson")}
      detail={t("lesson.place", { place: place + 1, count: STEPS.length })}
      caption={(party ? t("mode.party.lesson").split("\n") : lines)[place]}
      buttons={<Button onClick={onClose}>{t("skip")}</Button>}
      onClose={onClose}
    >
      <div class="lesson">
        <Grid
          game={{ layout: { columns: 3, rows: 3 }, cards, marks }}
          identities={step.key || otherSide ? key : null}
          notes={(card) => ({ look: step.meant?.includes(card) ? "card--meant" : "" })}
        />
      </div>
    </Theatre>
  );
}
