import type { ComponentChildren } from "preact";
import { pages } from "shared/device/address";
import { t } from "shared/text";
import type { HelpPage } from "./Help";
import { Help } from "./Help";
import { Icon } from "./Icon";
import { LanguageButton } from "./Languages";
import { Opener } from "./Sheet";

/** A page of one narrow column, for all that comes before a seat at the table. */
export function Panel({
  title,
  help,
  children,
}: {
  title: string;
  help?: HelpPage;
  children?: ComponentChildren;
}) {
  return (
    <main class="panel stack">
      <a class="brand" href={pages.home}>
        <Icon name="key" /> Spyroom
      </a>
      <h1>{title}</h1>
      {children}
      <Footer help={help} />
    </main>
  );
}

export function Footer({ help }: { help?: HelpPage }) {
  return (
    <div class="row">
      <Opener look="quiet" label={t("help")}>
        {(close) => <Help page={help} onClose={close} />}
      </Opener>
      <LanguageButton />
    </div>
  );
}
