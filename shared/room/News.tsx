import type { ComponentChildren } from "preact";
import { newsWords } from "shared/text/wording";
import { Fit } from "shared/ui/Fit";
import { useRoom } from "./context";

const AT_ONCE = 2;
const MOST_LETTERS = 110;

/** The newest announcements, for long enough to read; between them, the children. */
export function News({ children }: { children?: ComponentChildren }) {
  const { view, freshNews } = useRoom();
  const sentences = freshNews.slice(-AT_ONCE).map((news) => newsWords(news, view));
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
