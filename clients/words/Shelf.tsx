import { useState } from "preact/hooks";
import { MAX_SAVE_LIST_NAME } from "shared/generated/limits";
import { useRoom } from "shared/room/context";
import { comma, t } from "shared/text";
import { alert } from "shared/ui/alerts";
import { Button, Field } from "shared/ui/controls";
import { Failure } from "shared/ui/loading";
import { Careful, type Closable, Sheet } from "shared/ui/Sheet";
import { listOf, wordOf } from "./cards";
import { type NamedList, useShelf } from "./useShelf";

// The reader takes the lines under this one literally.
const FIRST_LINE = "# Spyroom word list: each line is one card, as it stands";

function download({ name, words }: NamedList): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([[FIRST_LINE, ...words, ""].join("\n")], { type: "text/plain" }));
  link.download = `${name || "Spyroom"}.txt`;
  link.click();
}

export function ShelfSheet({ onOpen, onClose }: Closable & { onOpen: (list: NamedList) => void }) {
  const { lists, loading, mayRemove, forget, forgetReplaced } = useShelf();
  const replaced = loading.answer?.replaced ?? [];
  const open = (list: NamedList) => {
    onClose();
    onOpen(list);
  };
  return (
    <Sheet title={t("shelf")} onClose={onClose}>
      <p class="hint">{t(lists.length || !loading.answer ? "shelf.line" : "shelf.empty")}</p>
      <Failure of={loading} />
      {lists.map((list) => (
        <div key={[list.name, ...list.words].join()} class="saved">
          <Button onClick={() => open(list)}>
            <bdi>{list.name}</bdi> <small>{t("words.count", { count: list.words.length })}</small>
          </Button>
          <Careful
            label={t("shelf.delete")}
            question={t(mayRemove(list) ? "shelf.delete.question" : "shelf.aside.question", {
              name: list.name,
            })}
            onYes={() => forget(list)}
          />
        </div>
      ))}
      {replaced.length > 0 && <h3>{t("shelf.replaced")}</h3>}
      {replaced.map(({ id, name, words, may_remove }) => (
        <div key={id} class="saved">
          <Button onClick={() => open({ name: name ?? t("shelf.replaced.own"), words })}>
            <bdi>{name ?? t("shelf.replaced.own")}</bdi>{" "}
            <small>
              {t("words.count", { count: words.length })} ·{" "}
              <bdi>{words.slice(0, 2).map(wordOf).join(comma())}</bdi>
            </small>
          </Button>
          {may_remove && (
            <Careful
              label={t("shelf.delete")}
              question={t("shelf.replaced.question")}
              onYes={() => forgetReplaced(id)}
            />
          )}
        </div>
      ))}
    </Sheet>
  );
}

export function SaveSheet({
  words,
  name,
  onName,
  onClose,
}: Closable & NamedList & { onName: (name: string) => void }) {
  const { act } = useRoom();
  const shelf = useShelf();
  const [fault, setFault] = useState("");
  const [typed, setTyped] = useState<string>();
  const shown = typed ?? (name || shelf.nameOf(words));
  const rename = (text: string) => {
    setTyped(text);
    onName(text);
  };
  const list = { name: shown.trim(), words };
  const taken = shelf.has(list.name);
  const save = async (event: Event) => {
    event.preventDefault();
    if (!list.name) return;
    const onDevice = shelf.saveOnDevice(list);
    if (
      !(await act({ type: "save_list", name: list.name, ...listOf(words), replace: taken }, ({ message }) =>
        setFault(message),
      ))
    )
      return;
    onClose();
    alert(t(onDevice ? "shelf.saved" : "shelf.full", { name: list.name }));
  };
  return (
    <Sheet title={t("shelf.save.open")} onClose={onClose}>
      <form class="stack" onSubmit={save}>
        <Field
          label={t("shelf.name")}
          hint={t("shelf.line")}
          maxLength={MAX_SAVE_LIST_NAME}
          value={shown}
          onText={rename}
        />
        <Button type="submit" look="primary" disabled={!list.name}>
          {t(taken ? "shelf.replace" : "shelf.save")}
        </Button>
        <p class="fault" role="status">
          {fault}
        </p>
        <Button onClick={() => download(list)}>{t("shelf.download")}</Button>
      </form>
    </Sheet>
  );
}
