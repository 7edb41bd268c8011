import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Identity, View } from "shared/protocol";
import { t } from "shared/text";
import { boardLine, houseRule, identityName } from "shared/text/wording";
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

const CAST: Identity[] = ["red", "blue", "bystander", "assassin"];
const PARTY_CAST: Identity[] = ["agent", "assassin"];

export function Help({ view, onClose, children }: Closable & { view?: View; children?: ComponentChildren }) {
  const { house_rules = [], phrases, note, supervised } = view?.settings ?? {};
  const safe = view?.deal.counts?.assassins === 0;
  const party = view?.settings.mode === "party";
  const cast = party ? PARTY_CAST : CAST;
  const unusual = Boolean(house_rules.length || phrases || note || supervised || safe);
  return (
    <Sheet title={t("help")} onClose={onClose}>
      <ul class="cast">
        {cast
          .filter((identity) => !(safe && identity === "assassin"))
          .map((identity, place) => (
            <li key={identity} class={`fill--${identity}`}>
              <Character part={partOf(identity)} which={place} />
              <Icon name={identity} /> {identityName(identity)}
            </li>
          ))}
      </ul>
      <p>{party ? t("mode.party.line") : `${t("help.short")} ${t(safe ? "help.goal.safe" : "help.goal")}`}</p>
      {children}
      <Topic title={t("help.table")} lines={rulesInForce(view)} unfolded={unusual} />
      {(party ? (["party"] as const) : TOPICS).map((topic) => (
        <Topic
          key={topic}
          title={t(`help.${topic}`)}
          lines={t(`help.${topic}.lines`).split("\n")}
          unfolded={party}
        />
      ))}
      <Credits />
    </Sheet>
  );
}

/** The points on which tables differ, as this one plays them. */
function rulesInForce(view: View | undefined): string[] {
  const settings = view?.settings;
  const game = view?.game ?? view?.party;
  const teams = settings?.mode !== "party";
  const pictures = game ? game.cards.some((card) => card.picture) : view?.preset !== settings?.mode;
  const changed = settings?.house_rules ?? [];
  const rules = [
    view && boardLine(view),
    pictures && t("help.table.pictures"),
    teams && !changed.includes("zero") && t("help.table.zero"),
    teams && !changed.includes("must_guess") && t("help.table.must_guess"),
    t(settings?.phrases ? "help.table.phrases" : "help.table.one_word"),
    ...changed.map((name) => settings && `${houseRule(name, settings)}. ${t(`rule.${name}.line`)}`),
    settings?.supervised && t("supervised.line"),
    settings?.note,
  ];
  return rules.filter((rule): rule is string => Boolean(rule));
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
