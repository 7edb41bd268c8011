import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Fit } from "shared/ui/Fit";
import { useRoom } from "./context";
import { newsWords } from "./wording";

const SHOWN_MS = 9000;
const AT_ONCE = 2;
const MOST_LETTERS = 110;

/** The newest announcements, for long enough to read; between them, the children. */
export function News({ children }: { children?: ComponentChildren }) {
  const { view } = useRoom();
  const newest = view.announcements[view.announcements.length - 1]?.id ?? 0;
  const [read, setRead] = useState(newest);
  useEffect(() => {
    setTimeout(() => setRead(newest), SHOWN_MS);
  }, [newest]);
  const fresh = view.announcements.filter(({ id }) => id > read).slice(-AT_ONCE);
  const sentences = fresh.map((news) => newsWords(news, view));
  const text = sentences.slice(sentences.join().length > MOST_LETTERS ? -1 : 0).join(" ");
  return (
    <div class="news">
      {!text && children}
      <div role="status">
        {text && (
          <Fit class="news__fresh" of={text}>
            {text}
          </Fit>
        )}
      </div>
    </div>
  );
}
