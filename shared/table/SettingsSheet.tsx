import { useState } from "preact/hooks";
import { type Mode, type SettingsChange, TEAMS } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { t } from "shared/text";
import { minutesAndSeconds, teamName } from "shared/text/wording";
import { Button, Choice, Field, Switch } from "shared/ui/controls";
import { type Closable, Sheet } from "shared/ui/Sheet";
import { Words } from "shared/words/Words";

export const MODES: Mode[] = ["classic", "coop", "duet"];

const TURN_SECONDS = [60, 90, 120, 180, 300];
const GUESS_SECONDS = [30, 60, 90, 120];

function useSettings() {
  const { view, act } = useRoom();
  return [view.settings, (settings: SettingsChange) => act({ type: "configure", settings })] as const;
}

export function SettingsSheet({ onClose }: Closable) {
  const { view } = useRoom();
  const [settings, change] = useSettings();
  return (
    <Sheet title={t("settings")} onClose={onClose}>
      <Choice
        label={t("settings.mode")}
        hint={t(`mode.${settings.mode}.line`)}
        value={settings.mode}
        options={MODES.map((mode) => [mode, t(`mode.${mode}`)])}
        onChoose={(mode) => change({ mode })}
      />
      <Words />
      <h3>{t("settings.rules")}</h3>
      <Rules />
      <h3>{t("settings.clock")}</h3>
      <TimerSettings />
      <h3>{t("settings.names")}</h3>
      {TEAMS.map((team) => (
        <SavedField
          key={team}
          label={t(`team.${team}`)}
          maxLength={32}
          saved={teamName(team, view)}
          onSave={(name) => change({ team_names: { [team]: name.trim() || t(`team.${team}`) } })}
        />
      ))}
      <Button look="primary" onClick={onClose}>
        {t("done")}
      </Button>
    </Sheet>
  );
}

function Rules() {
  const { options } = useRoom().view.mode;
  const [settings, change] = useSettings();
  const switches = [
    [
      "zero",
      settings.zero === "one_guess",
      (on: boolean) => change({ zero: on ? "one_guess" : "unlimited" }),
    ],
    ["must_guess", !settings.must_guess, (on: boolean) => change({ must_guess: !on })],
    ["double_agent", settings.double_agent, (on: boolean) => change({ double_agent: on })],
    ["rival", settings.rival, (on: boolean) => change({ rival: on })],
    ["phrases", settings.phrases, (on: boolean) => change({ phrases: on })],
  ] as const;
  return (
    <>
      {options.includes("tokens") && (
        <Choice
          label={t("rule.tokens")}
          hint={t("rule.tokens.line")}
          value={settings.tokens}
          options={[9, 10, 11].map((count) => [count, String(count)])}
          onChoose={(tokens) => change({ tokens })}
        />
      )}
      {switches
        .filter(([rule]) => rule === "phrases" || options.includes(rule))
        .map(([rule, on, onSwitch]) => (
          <Switch
            key={rule}
            label={t(`rule.${rule}`)}
            hint={t(`rule.${rule}.line`)}
            on={on}
            onSwitch={onSwitch}
          />
        ))}
      <SavedField
        label={t("rule.note")}
        hint={t("rule.note.line")}
        maxLength={200}
        saved={settings.note}
        onSave={(note) => change({ note })}
      />
    </>
  );
}

function TimerSettings() {
  const [{ timer }, change] = useSettings();
  const lengths = (usual: number[], current: number | null | undefined, none: string) => [
    [null, none] as const,
    ...Array.from(new Set(current ? [...usual, current] : usual))
      .sort((a, b) => a - b)
      .map((seconds) => [seconds, minutesAndSeconds(seconds)] as const),
  ];
  return (
    <>
      <Choice
        label={t("timer.turn")}
        hint={t("timer.turn.line")}
        value={timer?.seconds ?? null}
        options={lengths(TURN_SECONDS, timer?.seconds, t("timer.off"))}
        onChoose={(seconds) => change({ timer: seconds ? { ...timer, seconds } : null })}
      />
      {timer && (
        <>
          <Choice
            label={t("timer.guess")}
            hint={t("timer.guess.line")}
            value={timer.guess_seconds ?? null}
            options={lengths(GUESS_SECONDS, timer.guess_seconds, t("timer.off"))}
            onChoose={(guess_seconds) => change({ timer: { ...timer, guess_seconds } })}
          />
          <Switch
            label={t("timer.enforced")}
            hint={t("timer.enforced.line")}
            on={Boolean(timer.enforced)}
            onSwitch={(enforced) => change({ timer: { ...timer, enforced } })}
          />
        </>
      )}
    </>
  );
}

interface SavedFieldProps {
  label: string;
  hint?: string;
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
