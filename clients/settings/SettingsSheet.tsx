import { useBanks } from "clients/words/useBanks";
import { Words } from "clients/words/Words";
import { useState } from "preact/hooks";
import { MAX_NEW_PLAYER_NAME, MAX_SETTINGS_CHANGE_NOTE } from "shared/generated/limits";
import { type ChoiceView, type Option, type SettingsChange, TEAMS } from "shared/protocol";
import { useGame, useRoom } from "shared/room/context";
import { comma, t } from "shared/text";
import { boardLine, nameOfValue, teamName } from "shared/text/wording";
import { Button, Choice, Field, Switch } from "shared/ui/controls";
import { Icon } from "shared/ui/Icon";
import { type Closable, Sheet } from "shared/ui/Sheet";
import { PinsSwitch } from "./PinsSwitch";
import { SupervisedSwitch } from "./SupervisedSwitch";
import { cardsInPlay, clockInPlay, rulesInPlay } from "./summaries";
import { TimerSettings } from "./TimerSettings";
import { VoteSwitch } from "./VoteSwitch";

const PAGES = { cards: Words, clock: TimerSettings, rules: Rules, names: TeamNames };
const MANY_VALUES = 20;
type Page = keyof typeof PAGES;

function useSettings() {
  const { view, act } = useRoom();
  return [view.settings, (settings: SettingsChange) => act({ type: "configure", settings })] as const;
}

export function SettingsSheet({ onClose }: Closable) {
  const { view } = useRoom();
  const [settings, change] = useSettings();
  const tile = useGame().tiles[settings.mode];
  const [page, setPage] = useState<Page | null>(null);
  const pages = (view.mode.seats.length ? Object.keys(PAGES) : ["cards", "rules"]) as Page[];
  const summaries: Record<Page, string> = {
    cards: cardsInPlay(view, useBanks()).join(comma()),
    clock: clockInPlay(view).join(comma()) || t("timer.off"),
    rules: rulesInPlay(view).join(comma()) || t("settings.rules.none"),
    names: TEAMS.map((team) => teamName(team, view)).join(comma()),
  };
  return (
    <Sheet title={tile?.name() ?? ""} onClose={onClose}>
      {view.mode.boards.length > 1 && (
        <Choice
          label={t("settings.board")}
          hint={boardLine(view)}
          value={settings.board}
          options={view.mode.boards.map((board) => [board, board.replace("x", " × ")])}
          onChoose={(board) => change({ board })}
        />
      )}
      {pages.map((name) => (
        <button
          type="button"
          key={name}
          class="button page-link"
          aria-haspopup="dialog"
          onClick={() => setPage(name)}
        >
          {t(`settings.${name}`)} <small dir="auto">{summaries[name]}</small>
          <Icon name="more" />
        </button>
      ))}
      <PinsSwitch />
      <SupervisedSwitch />
      <Button look="primary" onClick={onClose}>
        {t("done")}
      </Button>
      {page && <PageSheet page={page} onClose={() => setPage(null)} onDone={onClose} />}
    </Sheet>
  );
}

function PageSheet({ page, onClose, onDone }: Closable & { page: Page; onDone: () => void }) {
  const Content = PAGES[page];
  const done = () => {
    onClose();
    // One after the other, so that the focus goes back the way it came.
    setTimeout(onDone);
  };
  return (
    <Sheet title={t(`settings.${page}`)} onClose={onClose}>
      <Content />
      <div class="row">
        <Button onClick={onClose}>{t("back")}</Button>
        <Button look="primary" onClick={done}>
          {t("done")}
        </Button>
      </div>
    </Sheet>
  );
}

function TeamNames() {
  const { view } = useRoom();
  const [, change] = useSettings();
  return (
    <>
      {TEAMS.map((team) => (
        <SavedField
          key={team}
          label={t(`team.${team}`)}
          maxLength={MAX_NEW_PLAYER_NAME}
          placeholder={t(`team.${team}`)}
          saved={view.settings.team_names[team] ?? ""}
          onSave={(name) => change({ team_names: { [team]: name.trim() || null } })}
        />
      ))}
    </>
  );
}

/** The mode says which options it has. One with two values is a switch. */
function Rules() {
  const { choices, seats } = useRoom().view.mode;
  const [settings, change] = useSettings();
  return (
    <>
      {(Object.entries(choices) as [Option, ChoiceView][]).map(([name, { usual, values, at_most }]) => {
        const words = { key: name, label: t(`rule.${name}`), hint: t(`rule.${name}.line`) };
        const most = at_most ? Number(settings[at_most]) : Number.POSITIVE_INFINITY;
        const choose = (value: unknown) => change({ [name]: value });
        return values.length === 2 ? (
          <Switch
            {...words}
            on={settings[name] !== usual}
            onSwitch={() => choose(values.find((value) => value !== settings[name]))}
          />
        ) : (
          <Choice
            {...words}
            value={settings[name]}
            options={values
              .filter(
                (value) =>
                  !(Number(value) > most) && (values.length < MANY_VALUES || Number(value) % 5 === 0),
              )
              .map((value) => [value, nameOfValue(name, value) ?? String(value ?? t("rule.no_limit"))])}
            onChoose={choose}
          />
        );
      })}
      {seats.length > 0 && <VoteSwitch />}
      <Switch
        label={t("rule.phrases")}
        hint={t("rule.phrases.line")}
        on={settings.phrases}
        onSwitch={(phrases) => change({ phrases })}
      />
      <SavedField
        label={t("rule.note")}
        hint={seats.length ? t("rule.note.line") : undefined}
        maxLength={MAX_SETTINGS_CHANGE_NOTE}
        saved={settings.note}
        onSave={(note) => change({ note })}
      />
    </>
  );
}

interface SavedFieldProps {
  label: string;
  hint?: string;
  placeholder?: string;
  maxLength: number;
  saved: string;
  onSave: (text: string) => Promise<boolean>;
}

/** Keeps what is being typed while views come in, and saves it when the field is left. */
function SavedField({ saved, onSave, ...field }: SavedFieldProps) {
  const [draft, setDraft] = useState<string | null>(null);
  const save = async () => {
    if (draft !== null && (await onSave(draft))) setDraft(null);
  };
  return <Field {...field} value={draft ?? saved} onText={setDraft} onChange={save} />;
}
