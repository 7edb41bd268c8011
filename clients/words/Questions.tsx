import type { AnswerView } from "shared/protocol";
import { t } from "shared/text";
import { Choice, Group } from "shared/ui/controls";
import { byNumber } from "./Columns";
import { Sample } from "./Sample";
import type { EditorState } from "./useEditor";

/** What the reader cannot know. Those that it has not `asked` are there for whoever looks for them. */
export function Questions({ editor, asked }: { editor: EditorState; asked: boolean }) {
  const { choices, setChoices, offer } = editor;
  const { encoding, asFile } = choices;
  const answersOn = (topic: string) =>
    offer.questions.find((each) => each.topic === topic && each.asked === asked)?.answers;
  const layouts = answersOn("entries");
  const headers = answersOn("header");
  const setHeader = (header: boolean | undefined) => setChoices({ ...byNumber(editor), header });
  const setLayout = ({ split, lines }: AnswerView) =>
    setChoices({ encoding, asFile, split: split ?? undefined, lines: lines ?? undefined, paired: true });
  return (
    <>
      {layouts && (
        <div data-control="layout">
          <Group label={t("words.layout")}>
            {layouts.map((answer) => (
              <Sample
                key={nameOf(answer)}
                label={
                  answer.lines === 1 && !(editor.opened || asFile) ? t("words.layout.typed") : nameOf(answer)
                }
                rows={answer.sample}
                pressed={answer.taken}
                onPress={() => setLayout(answer)}
              />
            ))}
          </Group>
        </div>
      )}
      {headers && !editor.isOpen && (
        <div data-control="header">
          <Group label={t("words.header")}>
            {headers.map(({ header, sample, taken }) => (
              <Sample
                key={header}
                label={t(header ? "words.header.yes" : "words.header.no")}
                rows={sample.slice(0, 2)}
                pressed={taken}
                onPress={() => setHeader(header ?? undefined)}
              />
            ))}
          </Group>
        </div>
      )}
      {!asked && !offer.questions.length && offer.header !== null && (
        // Rows in JSON or YAML come without samples.
        <div data-control="header">
          <Choice
            label={t("words.header")}
            value={choices.header ?? offer.header}
            options={[
              [false, t("words.header.no")],
              [true, t("words.header.yes")],
            ]}
            onChoose={setHeader}
          />
        </div>
      )}
    </>
  );
}

function nameOf({ split, lines }: AnswerView): string {
  if (split) return t("words.layout.split", { sign: `“${split.trim()}”` });
  return t(
    lines === 1
      ? "words.layout.one"
      : lines === 2
        ? "words.layout.two"
        : lines
          ? "words.layout.three"
          : "words.automatic",
  );
}
