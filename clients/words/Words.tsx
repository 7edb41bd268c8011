import { PhotosSheet, PhotosSwitch } from "clients/photos/PhotosSheet";
import { useState } from "preact/hooks";
import type { BankInfo } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { language, t } from "shared/text";
import { Credits } from "shared/ui/Credits";
import { Button, Choice, Group, Switch } from "shared/ui/controls";
import { Failure } from "shared/ui/loading";
import { Picture } from "shared/ui/Picture";
import { Opener } from "shared/ui/Sheet";
import { draftOf } from "./draft";
import { Editor } from "./Editor";
import { useBankList } from "./useBanks";

const STEP = 5;

/** The settings' page on what is dealt. */
export function Words() {
  const { view, act } = useRoom();
  const { code, own_words, photos, deal, settings } = view;
  const [editing, setEditing] = useState(false);
  const { own, banks } = deal;
  const label = own_words ? t("words.own.edit", { count: own_words }) : t("words.own");
  const brought =
    (settings.use_photos ? photos - (view.aside ?? 0) : 0) + (settings.use_words ? own_words : 0);
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setEditing(true)}>
        {draftOf(code) ? t("words.own.resume") : label}
      </Button>
      {editing && <Editor onClose={() => setEditing(false)} />}
      <Opener label={photos ? t("photos.edit", { count: photos }) : t("photos.own")}>
        {(close) => <PhotosSheet onClose={close} />}
      </Opener>
      {own_words > 0 && (
        <Switch
          label={t("words.dealt")}
          on={settings.use_words}
          onSwitch={(use_words) => act({ type: "configure", settings: { use_words } })}
        />
      )}
      {view.own_backs > 0 && settings.use_words && (
        <Switch
          label={t("words.peek")}
          hint={t("words.peek.line")}
          on={settings.peek}
          onSwitch={(peek) => act({ type: "configure", settings: { peek } })}
        />
      )}
      {photos > 0 && <PhotosSwitch />}
      {brought > 0 && (
        <p role="status">
          {banks ? t("words.dealt.mixed", { own, banks }) : t("words.dealt.own")}{" "}
          {own > 0 && t(own < brought ? "words.dealt.turns" : "words.dealt.always")}
        </p>
      )}
      {brought > 0 && settings.banks.length > 0 && <Share brought={brought} />}
      <BankPicker />
      <Credits />
    </>
  );
}

function Share({ brought }: { brought: number }) {
  const { view, act } = useRoom();
  const chosen = view.settings.own_cards;
  const most = Math.min(brought, view.deal.own + view.deal.banks);
  const shares = new Set(Array.from({ length: 1 + Math.floor(most / STEP) }, (_, n) => n * STEP));
  shares.add(most);
  if (chosen !== null) shares.add(chosen);
  const numbers = [...shares].sort((a, b) => a - b).map((share) => [share, String(share)] as const);
  return (
    <Choice<number | null>
      label={t("words.share")}
      value={chosen}
      options={[[null, t("words.automatic")], ...numbers]}
      onChoose={(own_cards) => act({ type: "configure", settings: { own_cards } })}
    />
  );
}

function BankPicker() {
  const { view, act } = useRoom();
  const chosen = view.settings.banks;
  const loading = useBankList();
  const banks = loading.answer ?? [];
  // A bank that is switched off must not vanish from under the finger.
  const [atFirst] = useState(chosen);
  const [all, setAll] = useState(false);
  const near = banks.filter(
    (bank) =>
      bank.language === language || bank.kind === "pictures" || [...atFirst, ...chosen].includes(bank.id),
  );
  const toggle = (id: string) => {
    // A bank that the server no longer has cannot be seen here, and would refuse every change.
    const switch_banks = { [id]: !chosen.includes(id) };
    for (const gone of chosen.filter((each) => !banks.some((bank) => bank.id === each)))
      switch_banks[gone] = false;
    return act({ type: "configure", settings: { switch_banks } });
  };
  return (
    <>
      <Group label={t("banks")} hint={t("words.line")}>
        {(all ? banks : near).map((bank) => (
          <Bank
            key={bank.id}
            bank={bank}
            chosen={chosen.includes(bank.id)}
            onToggle={() => toggle(bank.id)}
          />
        ))}
      </Group>
      <Failure of={loading} />
      {near.length < banks.length && (
        <Button look="quiet" aria-expanded={all} onClick={() => setAll(!all)}>
          {t(all ? "banks.fewer" : "banks.more")}
        </Button>
      )}
    </>
  );
}

function Bank({ bank, chosen, onToggle }: { bank: BankInfo; chosen: boolean; onToggle: () => void }) {
  const lang = bank.kind === "words" ? bank.language : language;
  const facts = [bank.language_name, t(`${bank.kind}.count`, { count: bank.size })];
  return (
    <button type="button" class="button bank" aria-pressed={chosen} onClick={onToggle}>
      <span class="bank__head">
        <bdi lang={lang}>{bank.name}</bdi> <small>{facts.filter(Boolean).join(" · ")}</small>
      </span>{" "}
      <small lang={lang} dir="auto">
        {bank.about}{" "}
        <i>
          {bank.kind === "words"
            ? bank.sample.join(" · ")
            : bank.pictures.map((path) => <Picture key={path} path={path} />)}
        </i>
      </small>
    </button>
  );
}
