import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "shared/text";
import { Choice, Group } from "shared/ui/controls";
import type { Choices } from "./reading";
import { Sample } from "./Sample";
import type { EditorState } from "./useEditor";

/** Which column goes on the cards, and which on their backs. */
export function Columns({ editor }: { editor: EditorState }) {
  const { choices, setChoices, reading, offer } = editor;
  const { names, sides, backColumns, mustChoose } = offer;
  const chooser = useRef<HTMLDivElement>(null);
  const oneSide = useRef<HTMLDivElement>(null);
  const picked = useRef<HTMLElement>(null);
  // The words and the buttons that use them come below it, which may be out of sight.
  useLayoutEffect(() => {
    if (reading.waiting || !picked.current) return;
    picked.current.scrollIntoView(true);
    picked.current = null;
  }, [reading.waiting]);
  if (names.length < 2) return null;
  const pick = (part: string | undefined, back?: string) => {
    picked.current = (back && onlyTwo ? chooser : oneSide).current;
    setChoices({ ...choices, part, back, paired: false });
  };
  const named = (choice = "") => (names.includes(choice) ? choice : names[Number(choice) - 1]);
  const part = named(choices.part);
  const back = named(choices.back);
  const options = (all: string[]) => all.map((name) => [name, name] as const);
  // With two columns, the sides and the columns alone are all that there is to choose.
  const onlyTwo = sides.length > 0 && backColumns.length < 2;
  const keepsBack = (front = "") => !onlyTwo && front !== back && backColumns.includes(front);
  return (
    <div class="stack" ref={chooser}>
      {sides.length > 0 && (
        <Group label={t("words.sides")}>
          {sides.map((each, place) => (
            <Sample
              key={place}
              label={t("words.sides.pair", {
                front: sideName(each.part, each.sample[0]),
                back: sideName(each.back, each.sample[1]),
              })}
              rows={isNumbered(each.part) ? [] : [each.sample]}
              pressed={each.part === part && each.back === back}
              onPress={() =>
                each.part === back && each.back === part ? editor.swapColumns() : pick(each.part, each.back)
              }
            />
          ))}
        </Group>
      )}
      <div data-control="column" ref={oneSide}>
        <Choice<string | null | undefined>
          label={t(onlyTwo ? "words.one_side" : mustChoose ? "words.part" : "words.column")}
          value={onlyTwo && back ? null : part}
          options={mustChoose ? options(names) : [[undefined, t("words.automatic")], ...options(names)]}
          onChoose={(front) => pick(front ?? undefined, keepsBack(front ?? "") ? back : undefined)}
        />
      </div>
      {!onlyTwo && backColumns.length > 0 && (
        <Choice<string | undefined>
          label={t("words.back")}
          value={back}
          options={[[undefined, t("words.back.none")], ...options(backColumns)]}
          onChoose={(behind) => pick(part, behind)}
        />
      )}
    </div>
  );
}

/** The choices with their columns by number, for a change that gives the columns other names. */
export function byNumber({ choices, offer }: EditorState): Choices {
  const numberOf = (name?: string) =>
    name && offer.names.includes(name) ? `${offer.names.indexOf(name) + 1}` : name;
  return { ...choices, part: numberOf(choices.part), back: numberOf(choices.back) };
}

/** A column without a header is named by its first words. */
function isNumbered(name: string): boolean {
  return name.endsWith("…");
}

function sideName(column: string, first = ""): string {
  return isNumbered(column) ? `“\u2068${first}\u2069”` : column;
}
