import type { ComponentChildren } from "preact";
import { pages } from "shared/device/address";
import type { View } from "shared/protocol";
import { t } from "shared/text";
import { Help } from "./Help";
import { Icon } from "./Icon";
import { LanguageButton } from "./Languages";
import { Opener } from "./Sheet";

/** A page of one narrow column, for all that comes before a seat at the table. */
export function Panel({
  title,
  view,
  children,
}: {
  title: string;
  view?: View;
  children?: ComponentChildren;
}) {
  return (
    <main class="panel stack">
      <a class="brand" href={pages.home}>
        <Icon name="key" /> Spyroom
      </a>
      <h1>{title}</h1>
      {children}
      <Footer view={view} />
    </main>
  );
}

export function Footer({ view }: { view?: View }) {
  return (
    <div class="row">
      <Opener look="quiet" label={t("help")}>
        {(close) => <Help view={view} onClose={close} />}
      </Opener>
      <LanguageButton />
    </div>
  );
}
