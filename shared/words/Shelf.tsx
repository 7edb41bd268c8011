import { useState } from "preact/hooks";
import { recall, remember } from "shared/device/storage";
import { t } from "shared/text";
import { alert } from "shared/ui/alerts";
import { Button, Field } from "shared/ui/controls";
import { Careful, type Closable, Sheet } from "shared/ui/Sheet";

interface SavedList {
  name: string;
  words: string[];
}

declare module "shared/device/storage" {
  interface Stored {
    shelf: SavedList[];
  }
}

// The reader takes the lines under this one literally.
const FIRST_LINE = "# Spyroom word list: each line is one card, as it stands";

function without(name: string): SavedList[] {
  return (recall("shelf") ?? []).filter((list) => list.name !== name);
}

function download({ name, words }: SavedList): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([[FIRST_LINE, ...words, ""].join("\n")], { type: "text/plain" }));
  link.download = `${name || "Spyroom"}.txt`;
  link.click();
}

export function ShelfSheet({ onOpen, onClose }: Closable & { onOpen: (list: SavedList) => void }) {
  const [lists, setLists] = useState(() => recall("shelf") ?? []);
  const forget = (name: string) => {
    remember("shelf", without(name));
    setLists(without(name));
  };
  return (
    <Sheet title={t("shelf")} onClose={onClose}>
      <p class="hint">{t(lists.length ? "shelf.line" : "shelf.empty")}</p>
      {lists.map((list) => (
        <div key={list.name} class="saved">
          <Button
            onClick={() => {
              onClose();
              onOpen(list);
            }}
          >
            <bdi>{list.name}</bdi> <small>{t("words.count", { count: list.words.length })}</small>
          </Button>
          <Careful
            label={t("shelf.delete")}
            question={t("shelf.delete.question", { name: list.name })}
            onYes={() => forget(list.name)}
          />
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
}: Closable & SavedList & { onName: (name: string) => void }) {
  const [full, setFull] = useState(false);
  const list = { name: name.trim(), words };
  const taken = recall("shelf")?.some((saved) => saved.name === list.name);
  const save = (event: Event) => {
    event.preventDefault();
    if (!list.name) return;
    const before = recall("shelf");
    if (!remember("shelf", [list, ...without(list.name)])) {
      remember("shelf", before);
      return setFull(true);
    }
    onClose();
    alert(t("shelf.saved", { name: list.name }));
  };
  return (
    <Sheet title={t("shelf.save.open")} onClose={onClose}>
      <form class="stack" onSubmit={save}>
        <Field label={t("shelf.name")} hint={t("shelf.line")} maxLength={60} value={name} onText={onName} />
        <Button type="submit" look="primary" disabled={!list.name}>
          {t(taken ? "shelf.replace" : "shelf.save")}
        </Button>
        <p class="fault" role="status">
          {full ? t("shelf.full") : ""}
        </p>
        <Button onClick={() => download(list)}>{t("shelf.download")}</Button>
      </form>
    </Sheet>
  );
}
