import type { ButtonHTMLAttributes, ComponentChildren, InputHTMLAttributes } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { MAX_NEW_PLAYER_NAME, PATTERN_SEAT_CLAIM_PIN } from "shared/generated/limits";
import { plainDigits } from "shared/text/typed";
import { Icon, type IconName } from "./Icon";
import { useId } from "./useId";

/** Names, clues and codes are not in a phone's dictionary. Safari reads "off" as true. */
export const AS_TYPED: object = { autocomplete: "off", autocorrect: false, spellcheck: false };

type Look = "plain" | "primary" | "quiet" | "red" | "blue";

interface ButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  look?: Look;
  /** Takes the focus when it appears, so that OK on a remote is enough. */
  focused?: boolean;
}

export function Button({ look = "plain", focused, ...rest }: ButtonProps) {
  return <button type="button" class={`button button--${look}`} ref={useFocus(focused)} {...rest} />;
}

interface LinkProps {
  href: string;
  look?: Look;
  focused?: boolean;
  children: ComponentChildren;
}

export function LinkButton({ look = "plain", focused, href, children }: LinkProps) {
  return (
    <a class={`button button--${look}`} href={href} ref={useFocus(focused)}>
      {children}
    </a>
  );
}

export function IconButton({
  icon,
  label,
  look = "plain",
  ...rest
}: { icon: IconName; label: string } & ButtonProps) {
  return (
    <button
      type="button"
      class={`button button--icon button--${look}`}
      aria-label={label}
      title={label}
      {...rest}
    >
      <Icon name={icon} />
    </button>
  );
}

/** It stays on the page while it is empty, so that a screen reader hears what appears in it. */
export function Fault({ children }: { children: ComponentChildren }) {
  return (
    <p class="fault" role="alert">
      {children}
    </p>
  );
}

interface FieldProps extends Omit<InputHTMLAttributes<HTMLInputElement>, "type"> {
  label: string;
  hint?: string;
  focused?: boolean;
  onText?: (text: string) => void;
}

export function Field({ label, hint, focused, onText, ...rest }: FieldProps) {
  const id = useId();
  const read = (text: string) => (rest.inputMode === "numeric" ? plainDigits(text) : text);
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {hint && (
        <p class="hint" id={`${id}-hint`}>
          {hint}
        </p>
      )}
      <input
        id={id}
        dir="auto"
        {...AS_TYPED}
        aria-describedby={hint && `${id}-hint`}
        ref={useFocus(focused)}
        onInput={(event) => onText?.(read(event.currentTarget.value))}
        {...(rest as object)}
      />
    </div>
  );
}

export function NameField(props: FieldProps) {
  return <Field maxLength={MAX_NEW_PLAYER_NAME} {...props} />;
}

/** Not a password field, which a shared device would offer to remember. */
export function PinField(props: FieldProps) {
  return <Field class="pin" inputMode="numeric" maxLength={8} {...props} />;
}

export function isPin(typed: string): boolean {
  return new RegExp(PATTERN_SEAT_CLAIM_PIN).test(typed);
}

interface GroupProps {
  label: string;
  hint?: string;
  children: ComponentChildren;
}

export function Group({ label, hint, children }: GroupProps) {
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      {hint && <p class="hint">{hint}</p>}
      <div class="wrap">{children}</div>
    </fieldset>
  );
}

interface ChoiceProps<Value> extends Omit<GroupProps, "children"> {
  value: Value;
  options: (readonly [Value, string])[];
  onChoose: (value: Value) => void;
}

/** Buttons, since a remote's arrows cannot both move the focus and change a radio button or a select. */
export function Choice<Value>({ value, options, onChoose, ...group }: ChoiceProps<Value>) {
  return (
    <Group {...group}>
      {options.map(([option, name]) => (
        <Button key={option} aria-pressed={option === value} onClick={() => onChoose(option)}>
          {name}
        </Button>
      ))}
    </Group>
  );
}

interface SwitchProps extends Omit<GroupProps, "children"> {
  on: boolean;
  onSwitch: (on: boolean) => void;
}

export function Switch({ label, hint, on, onSwitch }: SwitchProps) {
  return (
    <button type="button" class="switch" role="switch" aria-checked={on} onClick={() => onSwitch(!on)}>
      <b>{label}</b> {hint && <span class="hint">{hint}</span>}
    </button>
  );
}

function useFocus<Control extends HTMLElement>(focused?: boolean) {
  const control = useRef<Control>(null);
  useLayoutEffect(() => {
    if (focused) control.current?.focus();
  }, [focused]);
  return control;
}
