import { useState } from "preact/hooks";
import { MAX_NEW_TIMER_SECONDS, MIN_NEW_TIMER_SECONDS } from "shared/generated/limits";
import type { SettingsChange } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { t } from "shared/text";
import { minutesAndSeconds } from "shared/text/wording";
import { Button, Fault, Field, Group, Switch } from "shared/ui/controls";
import { type Closable, Opener, Sheet } from "shared/ui/Sheet";

const TURN_SECONDS = [60, 90, 120, 180, 300];
const GUESS_SECONDS = [30, 60, 90, 120];

export function TimerSettings() {
  const { view, act } = useRoom();
  const { timer } = view.settings;
  const change = (settings: SettingsChange) => act({ type: "configure", settings });
  return (
    <>
      <Length
        label={t("timer.turn")}
        hint={t("timer.turn.line")}
        usual={TURN_SECONDS}
        value={timer?.seconds ?? null}
        onChoose={(seconds) => change(seconds ? { adjust_timer: { seconds } } : { timer: null })}
      />
      {timer && (
        <>
          <Length
            label={t("timer.guess")}
            hint={t("timer.guess.line")}
            usual={GUESS_SECONDS}
            value={timer.guess_seconds}
            onChoose={(guess_seconds) => change({ adjust_timer: { guess_seconds } })}
          />
          <Switch
            label={t("timer.enforced")}
            hint={t("timer.enforced.line")}
            on={timer.enforced}
            onSwitch={(enforced) => change({ adjust_timer: { enforced } })}
          />
        </>
      )}
    </>
  );
}

interface LengthProps {
  label: string;
  hint: string;
  usual: number[];
  value: number | null;
  onChoose: (seconds: number | null) => Promise<boolean>;
}

function Length({ usual, hint, ...length }: LengthProps) {
  const { label, value, onChoose } = length;
  const offered = Array.from(new Set(value ? [...usual, value] : usual)).sort((a, b) => a - b);
  return (
    <Group label={label} hint={hint}>
      {[null, ...offered].map((seconds) => (
        <Button key={seconds} aria-pressed={seconds === value} onClick={() => onChoose(seconds)}>
          {seconds ? minutesAndSeconds(seconds) : t("timer.off")}
        </Button>
      ))}
      <Opener label={t("timer.another")}>{(close) => <AnyLength {...length} onClose={close} />}</Opener>
    </Group>
  );
}

function AnyLength({ label, onChoose, onClose }: Omit<LengthProps, "usual" | "hint"> & Closable) {
  const [minutes, setMinutes] = useState("");
  const [seconds, setSeconds] = useState("");
  const [fault, setFault] = useState("");
  const submit = async (event: Event) => {
    event.preventDefault();
    const total = Math.round(60 * Number(minutes.replace(/[,٫]/, ".")) + Number(seconds));
    if (!(total >= MIN_NEW_TIMER_SECONDS && total <= MAX_NEW_TIMER_SECONDS)) setFault(t("timer.range"));
    else if (await onChoose(total)) onClose();
  };
  const number = { inputMode: "numeric", maxLength: 4, placeholder: "0" } as const;
  return (
    <Sheet title={label} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <div class="row">
          <Field {...number} label={t("timer.minutes")} focused value={minutes} onText={setMinutes} />
          <Field {...number} label={t("timer.seconds")} value={seconds} onText={setSeconds} />
        </div>
        <Fault>{fault}</Fault>
        <Button look="primary" type="submit">
          {t("save")}
        </Button>
      </form>
    </Sheet>
  );
}
