import { useRoom } from "shared/room/context";
import { t } from "shared/text";
import { Button } from "shared/ui/controls";
import { Icon } from "shared/ui/Icon";
import type { Draft } from "./useDeskState";

interface Props {
  highest: number;
  draft: Draft;
  onDraft: (change: Partial<Draft>) => void;
}

/** For a spymaster who may not read or write yet: how many, and that it has been said. */
export function SpokenClue({ highest, draft: { meant, number }, onDraft }: Props) {
  const { act } = useRoom();
  return (
    <>
      <fieldset aria-label={t("clue.number")}>
        <div class="numbers">
          {Array.from({ length: highest }, (_, place) => place + 1).map((each) => (
            <Button key={each} aria-pressed={each === number} onClick={() => onDraft({ number: each })}>
              {each}
            </Button>
          ))}
        </div>
      </fieldset>
      <Button
        look="primary"
        disabled={number === null}
        onClick={() => number !== null && act({ type: "clue", word: null, number, meant })}
      >
        <Icon name="speak" /> {t("clue.said")}
      </Button>
    </>
  );
}
