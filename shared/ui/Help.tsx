import type { View } from "shared/protocol";
import { t } from "shared/text";
import { houseRule } from "shared/text/wording";
import { Legend } from "./Legend";
import { type Closable, Sheet } from "./Sheet";

const TOPICS = ["legal", "manners", "spymaster", "operative", "coop", "duet", "device"] as const;

export function Help({ view, onClose }: Closable & { view?: View }) {
  return (
    <Sheet title={t("help")} onClose={onClose}>
      <Legend identities={["red", "blue", "bystander", "assassin", "double", "agent"]} view={view} />
      <Topic title={t("help.play")} lines={t("help.play.lines").split("\n")} />
      <Topic title={t("help.table")} lines={rulesInForce(view?.settings)} />
      {TOPICS.map((topic) => (
        <Topic key={topic} title={t(`help.${topic}`)} lines={t(`help.${topic}.lines`).split("\n")} />
      ))}
    </Sheet>
  );
}

/** The points on which tables differ, as this one plays them. */
function rulesInForce(settings: View["settings"] | undefined): string[] {
  const changed = settings?.house_rules ?? [];
  const rules = [
    !changed.includes("zero") && t("help.table.zero"),
    !changed.includes("must_guess") && t("help.table.must_guess"),
    t(settings?.phrases ? "help.table.phrases" : "help.table.one_word"),
    ...changed.map((name) => settings && `${houseRule(name, settings)}. ${t(`rule.${name}.line`)}`),
    settings?.supervised && t("supervised.line"),
    settings?.note,
  ];
  return rules.filter((rule): rule is string => Boolean(rule));
}

function Topic({ title, lines }: { title: string; lines: string[] }) {
  return (
    <section class="prose">
      <h3>{title}</h3>
      <ul>
        {lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </section>
  );
}
