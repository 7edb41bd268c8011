import type { Dress } from "shared/grid/Grid";
import { Grid } from "shared/grid/Grid";
import type { Identity } from "shared/protocol";
import type { TutorialStep } from "shared/room/game";
import { Theatre } from "shared/stage/Theatre";
import { language, t } from "shared/text";
import { Button } from "shared/ui/controls";
export const SAMPLE_STEPS = 8;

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

type Kind = (typeof KEY)[number];

export interface SampleStep {
  covered: number[];
  key?: boolean;
  clue?: boolean;
  meant?: number[];
}

interface Props extends TutorialStep {
  step: SampleStep | undefined;
  caption: string | undefined;
  kinds: Record<Kind, Identity>;
  /** Another key to show than the one that the cards are covered by. */
  otherKey?: readonly Kind[];
  pictures?: string[];
  dress?: (card: number) => Dress;
}

/** A step of any game's tutorial, on a board of nine cards. */
export function SampleTurn({ place, step, caption, kinds, otherKey, pictures, dress, onClose }: Props) {
  if (!step) return null;
  const cards = t("lesson.words")
    .split("\n")
    .map((word, card) => ({
      word,
      language,
      picture: pictures ? `/pictures/things/${pictures[card]}.svg` : null,
      back: null,
      covered: step.covered.includes(card) ? kinds[KEY[card] ?? "ours"] : null,
    }));
  const dressed = (card: number): Dress => {
    const own = dress?.(card) ?? {};
    return { ...own, look: `${own.look ?? ""} ${step.meant?.includes(card) ? "card--meant" : ""}` };
  };
  return (
    <Theatre
      name={t("lesson")}
      tone={step.clue ? kinds.ours : "agent"}
      title={step.clue ? t("lesson.clue") : t("lesson")}
      detail={t("lesson.place", { place: place + 1, count: SAMPLE_STEPS })}
      caption={caption}
      buttons={<Button onClick={onClose}>{t("skip")}</Button>}
      onClose={onClose}
    >
      <div class="lesson">
        <Grid
          board={{ layout: { columns: 3, rows: 3 }, cards }}
          identities={step.key || otherKey ? (otherKey ?? KEY).map((kind) => kinds[kind]) : null}
          dress={dressed}
          shown
        />
      </div>
    </Theatre>
  );
}
