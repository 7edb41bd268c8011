import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Identity } from "shared/protocol";
import { t } from "shared/text";
import { identityName } from "shared/text/wording";
import { Character, partOf } from "./Character";
import { Credits } from "./Credits";
import { Icon } from "./Icon";
import { type Closable, Sheet } from "./Sheet";

const TOPICS = [
  "play",
  "legal",
  "manners",
  "spymaster",
  "operative",
  "party",
  "coop",
  "duet",
  "device",
] as const;

/** What differs from game to game. */
export interface HelpPage {
  cast: Identity[];
  line: string;
  /** The points on which tables differ, as this one plays them, and whether any is not as usual. */
  rules: string[];
  unusual: boolean;
  /** The only one that applies. */
  topic?: (typeof TOPICS)[number];
}

/** Outside a room. */
export function usualHelp(): HelpPage {
  return {
    cast: ["red", "blue", "bystander", "assassin"],
    line: `${t("help.short")} ${t("help.goal")}`,
    rules: [t("help.table.zero"), t("help.table.must_guess"), t("help.table.one_word")],
    unusual: false,
  };
}

interface Props extends Closable {
  page?: HelpPage;
  children?: ComponentChildren;
}

export function Help({
  page: { cast, line, rules, unusual, topic } = usualHelp(),
  onClose,
  children,
}: Props) {
  return (
    <Sheet title={t("help")} onClose={onClose}>
      <ul class="cast">
        {cast.map((identity, place) => (
          <li key={identity} class={`fill--${identity}`}>
            <Character part={partOf(identity)} which={place} />
            <Icon name={identity} /> {identityName(identity)}
          </li>
        ))}
      </ul>
      <p>{line}</p>
      {children}
      <Topic title={t("help.table")} lines={rules} unfolded={unusual} />
      {(topic ? [topic] : TOPICS).map((each) => (
        <Topic
          key={each}
          title={t(`help.${each}`)}
          lines={t(`help.${each}.lines`).split("\n")}
          unfolded={Boolean(topic)}
        />
      ))}
      <Credits />
    </Sheet>
  );
}

function Topic({ title, lines, unfolded = false }: { title: string; lines: string[]; unfolded?: boolean }) {
  const [open, setOpen] = useState(unfolded);
  const section = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (open && section.current?.contains(document.activeElement)) section.current.scrollIntoView(true);
  }, [open]);
  return (
    <section class="prose help" ref={section}>
      <h3>
        <button type="button" class="fold" aria-expanded={open} onClick={() => setOpen(!open)}>
          {title} <Icon name="more" />
        </button>
      </h3>
      {open && (
        <ul>
          {lines.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      )}
    </section>
  );
}
