import { t } from "shared/text";
import { Legend } from "./Legend";
import { type Closable, Sheet } from "./Sheet";

const TOPICS = ["play", "legal", "manners", "spymaster", "operative", "coop", "duet", "device"] as const;

export function Help({ onClose }: Closable) {
  return (
    <Sheet title={t("help")} onClose={onClose}>
      <Legend identities={["red", "blue", "bystander", "assassin", "double", "agent"]} />
      {TOPICS.map((topic) => (
        <section key={topic} class="prose">
          <h3>{t(`help.${topic}`)}</h3>
          <ul>
            {t(`help.${topic}.lines`)
              .split("\n")
              .map((line) => (
                <li key={line}>{line}</li>
              ))}
          </ul>
        </section>
      ))}
    </Sheet>
  );
}
