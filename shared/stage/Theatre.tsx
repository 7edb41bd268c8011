import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useBack } from "shared/device/history";
import type { Identity } from "shared/protocol";
import type { Frame } from "shared/room/game";
import { Fit } from "shared/ui/Fit";
import { Icon } from "shared/ui/Icon";
import { useSettling } from "shared/ui/useSettling";

interface Props extends Frame {
  tone: Identity;
  title: string;
  detail?: string;
  caption?: ComponentChildren;
  children?: ComponentChildren;
}

/** The whole screen, for a replay, the tutorial or the podium. */
export function Theatre({ name, tone, title, detail = "", caption, buttons, children, onClose }: Props) {
  const theatre = useRef<HTMLDivElement>(null);
  useBack(onClose);
  useLayoutEffect(() => {
    theatre.current?.querySelector<HTMLElement>(".theatre__buttons > :last-child")?.focus();
  }, []);
  return (
    <div class="theatre" role="dialog" aria-modal="true" aria-label={name} ref={theatre}>
      <div class={`band fill--${tone}`}>
        <Icon name={tone} />
        <div class="band__text" key={title}>
          <Fit class="band__main band__main--lands" of={title}>
            {title}
          </Fit>
          <Fit class="band__detail" of={detail}>
            {detail}
          </Fit>
        </div>
      </div>
      <div class="theatre__stage">{children}</div>
      {caption && (
        <div role="status" class="theatre__words">
          <Fit class="theatre__caption" of={caption}>
            {caption}
          </Fit>
        </div>
      )}
      <div class={`theatre__buttons row ${useSettling(name)}`}>{buttons}</div>
    </div>
  );
}
