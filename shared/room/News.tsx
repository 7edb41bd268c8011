import type { ComponentChildren } from "preact";
import { Fit } from "shared/ui/Fit";
import { useRoom } from "./context";

/** A lost connection, or the newest announcement; between them, the children, unless they are `urgent`. */
export function News({ urgent, children }: { urgent?: boolean; children?: ComponentChildren }) {
  const { freshNews, trouble } = useRoom();
  const text = trouble ?? (urgent ? undefined : freshNews);
  return (
    <div class="news">
      {!text && children}
      <div role="status">
        {text && (
          <Fit key={text} class={`news__fresh ${trouble ? "news__fresh--trouble" : ""}`} of={text}>
            {text}
          </Fit>
        )}
      </div>
    </div>
  );
}

/** The same for a page without a line of news. */
export function Trouble() {
  const { trouble } = useRoom();
  return <div role="status">{trouble && <p class="request">{trouble}</p>}</div>;
}
