import { useState } from "preact/hooks";
import { t } from "shared/text";
import { Button, Choice, Switch } from "shared/ui/controls";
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

/** Where the host overrules the reader: which column, whether there is a header, and the encoding. */
export function ReadingControls({ editor }: { editor: EditorState }) {
  const { choices, setChoices, reading, opened, draft } = editor;
  const [asked, setAsked] = useState(false);
  if (!opened?.file && !draft.typed.trim()) return null;
  const { parts = [], columns = [], header = null } = reading.answer ?? {};
  const hasHeader = choices.header ?? header;
  const names = [...new Set([...parts, ...columns])].map((name) => [name, name] as const);
  const automatic = [undefined, t("words.automatic")] as const;
  return (
    <>
      {names.length > 1 && (
        <Choice<string | undefined>
          label={t(parts.length ? "words.part" : "words.column")}
          value={choices.part}
          options={parts.length ? names : [automatic, ...names]}
          onChoose={(part) => setChoices({ ...choices, part })}
        />
      )}
      {hasHeader !== null && !choices.literal && (
        <Switch
          label={t("words.header")}
          on={hasHeader}
          onSwitch={(header) => setChoices({ ...choices, header, part: undefined })}
        />
      )}
      {(asked || choices.literal || (!opened && columns.length > 0)) && (
        <Switch
          label={t("words.literal")}
          hint={t("words.literal.line")}
          on={Boolean(choices.literal)}
          onSwitch={(literal) => setChoices({ encoding: choices.encoding, literal })}
        />
      )}
      {asked && opened && (
        <Choice<string | undefined>
          label={t("words.encoding")}
          value={choices.encoding}
          options={[automatic, ...ENCODINGS]}
          onChoose={(encoding) =>
            setChoices({ ...choices, encoding, part: choices.part?.match(PLAIN_NAME)?.[0] })
          }
        />
      )}
      {(opened || draft.typed.includes("\n")) && (
        <Button look="quiet" aria-expanded={asked} onClick={() => setAsked(!asked)}>
          {t(asked ? "words.misread.hide" : "words.misread")}
        </Button>
      )}
    </>
  );
}
