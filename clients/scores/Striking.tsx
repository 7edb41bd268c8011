import { useState } from "preact/hooks";
import { isTvSized } from "shared/device/screen";
import { useRoom } from "shared/room/context";
import { usePupils } from "shared/room/usePupils";
import { t } from "shared/text";
import { Switch } from "shared/ui/controls";
import { Opener, Question } from "shared/ui/Sheet";

interface Clue {
  player: string;
  round: number;
  name: string;
  word?: string;
}

interface Props {
  clues: Clue[];
  question: string;
  onStrike: (clue: Clue) => void;
}

/** Clues to choose from. A screen that everybody sees gives a rude one no second showing, unless it is asked to. */
export function Striking({ clues, question, onStrike }: Props) {
  const { me } = useRoom();
  const { fullName } = usePupils();
  const isShared = !me && isTvSized();
  const [worded, setWorded] = useState(!isShared);
  return (
    <>
      {isShared && <Switch label={t("strike.words")} on={worded} onSwitch={setWorded} />}
      <div class="pairs">
        {clues.map((clue) => {
          const name = fullName(clue.player, clue.name);
          const hasSeveral = clues.some(
            ({ player, round }) => player === clue.player && round !== clue.round,
          );
          const plain = hasSeveral ? `${name} (${clue.round})` : name;
          const label = worded && clue.word ? `${name}: ${clue.word}` : plain;
          return (
            <Opener key={`${clue.player} ${clue.round}`} label={label}>
              {(close) => (
                <Question
                  title={isShared ? plain : label}
                  question={question}
                  onYes={() => onStrike(clue)}
                  onClose={close}
                />
              )}
            </Opener>
          );
        })}
      </div>
    </>
  );
}
