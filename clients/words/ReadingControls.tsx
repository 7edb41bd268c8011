import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "shared/text";
import { Button, Choice, Field, Switch } from "shared/ui/controls";
import type { EditorState } from "./useEditor";

// Each with letters of its own, which a host knows better than its name.
const ENCODINGS = Object.entries({
  "utf-8": "UTF-8",
  "utf-16": "UTF-16",
  "windows-1252": "1252 é ü ñ",
  "mac-roman": "Mac é ü ñ",
  "windows-1250": "1250 č ł ő",
  "windows-1251": "1251 б д ж",
  "windows-1253": "1253 α β γ",
  "windows-1254": "1254 ğ ı ş",
  "windows-1255": "1255 אבג",
  "windows-1256": "1256 عربي",
  "windows-1257": "1257 ā ė ų",
  cp932: "Shift JIS 日本語",
  gb18030: "GBK 简体",
  cp950: "Big5 繁體",
  cp949: "949 한국어",
});

// A column's name that is the same in every encoding.
const PLAIN_NAME = /^[ -~…]+$/;
const LONGEST_SIGN = 10;

/** Which column, and whether the first row names the columns. */
export function Columns({ editor }: { editor: EditorState }) {
  const { choices, setChoices, reading, offer } = editor;
  const chooser = useRef<HTMLDivElement>(null);
  const picked = useRef(false);
  // The words and the buttons that use them come below it, which may be out of sight.
  useLayoutEffect(() => {
    if (reading.waiting || !picked.current) return;
    picked.current = false;
    chooser.current?.scrollIntoView(true);
  }, [reading.waiting]);
  const pick = (part: string | undefined) => {
    picked.current = true;
    setChoices({ ...choices, part });
  };
  const hasHeader = choices.header ?? offer.header;
  const names = offer.names.map((name) => [name, name] as const);
  return (
    <>
      {names.length > 1 && (
        <div data-control="column" ref={chooser}>
          <Choice<string | undefined>
            label={t(offer.mustChoose ? "words.part" : "words.column")}
            value={choices.part}
            options={offer.mustChoose ? names : [[undefined, t("words.automatic")], ...names]}
            onChoose={pick}
          />
        </div>
      )}
      {hasHeader !== null && !choices.literal && (
        <div data-control="header">
          <Switch
            label={t("words.header")}
            on={hasHeader}
            onSwitch={(header) => setChoices({ ...choices, header, part: undefined })}
          />
        </div>
      )}
    </>
  );
}

interface Props {
  editor: EditorState;
  open: boolean;
  onOpen: (open: boolean) => void;
}

/** Where the host overrules the reader. */
export function OtherWays({ editor, open, onOpen }: Props) {
  const { choices, setChoices, opened, draft } = editor;
  if (!opened?.file && !draft.typed.trim()) return null;
  const { encoding, asFile } = choices;
  return (
    <>
      <Button look="quiet" aria-expanded={open} onClick={() => onOpen(!open)}>
        {t(open ? "words.misread.hide" : "words.misread")}
      </Button>
      {(open || choices.split) && (
        <div data-control="split">
          <Field
            label={t("words.split")}
            hint={t("words.split.line")}
            maxLength={LONGEST_SIGN}
            autocapitalize="off"
            value={choices.split ?? ""}
            onText={(sign) => setChoices({ encoding, asFile, split: sign || undefined })}
          />
        </div>
      )}
      {(open || choices.literal) && (
        <div data-control="literal">
          <Switch
            label={t("words.literal")}
            hint={t("words.literal.line")}
            on={Boolean(choices.literal)}
            onSwitch={(literal) => setChoices({ encoding, asFile, literal })}
          />
        </div>
      )}
      {(open || asFile) && !opened && (
        <div data-control="as_file">
          <Switch
            label={t("words.as_file")}
            hint={t("words.as_file.line")}
            on={Boolean(asFile)}
            onSwitch={(asFile) => setChoices({ asFile })}
          />
        </div>
      )}
      {open && opened && (
        <div data-control="encoding">
          <Choice<string | undefined>
            label={t("words.encoding")}
            value={encoding}
            options={[[undefined, t("words.automatic")], ...ENCODINGS]}
            onChoose={(encoding) =>
              setChoices({ ...choices, encoding, part: choices.part?.match(PLAIN_NAME)?.[0] })
            }
          />
        </div>
      )}
    </>
  );
}
