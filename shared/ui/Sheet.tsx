import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useBack } from "shared/device/history";
import { t } from "shared/text";
import { Button, IconButton } from "./controls";
import { useId } from "./useId";
import { useSettling } from "./useSettling";

export interface Closable {
  onClose: () => void;
}

export function Sheet({
  title,
  onClose,
  children,
}: Closable & { title: string; children: ComponentChildren }) {
  const id = useId();
  const sheet = useRef<HTMLDivElement>(null);
  useBack(onClose);
  const [opener] = useState(document.activeElement as HTMLElement | null);
  useLayoutEffect(() => {
    if (!sheet.current?.contains(document.activeElement)) sheet.current?.querySelector("button")?.focus();
    // A show that has taken the focus meanwhile keeps it.
    return () => {
      const theatre = document.querySelector(".theatre");
      if (!theatre || theatre.contains(opener)) opener?.focus();
    };
  }, []);
  return (
    <div class="backdrop">
      <div
        class={`sheet ${useSettling(title)}`}
        role="dialog"
        aria-modal="true"
        aria-labelledby={id}
        ref={sheet}
      >
        <div class="sheet__head">
          <h2 id={id}>{title}</h2>
          <IconButton icon="close" label={t("close")} onClick={onClose} />
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
        <div class="sheet__body stack" tabIndex={0}>
          {children}
        </div>
      </div>
    </div>
  );
}

interface OpenerProps {
  label: string;
  look?: "plain" | "primary" | "quiet";
  focused?: boolean;
  children: (close: () => void) => ComponentChildren;
}

/** A button that opens a sheet. */
export function Opener({ label, look, focused, children }: OpenerProps) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button look={look} focused={focused} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {label}
      </Button>
      {open && children(() => setOpen(false))}
    </>
  );
}

interface Asking {
  question: string;
  onYes: () => void;
}

export function Question({ title, question, onYes, onClose }: Asking & Closable & { title: string }) {
  const agree = () => {
    onClose();
    onYes();
  };
  return (
    <Sheet title={title} onClose={onClose}>
      <p>{question}</p>
      <div class="row">
        <Button onClick={onClose}>{t("cancel")}</Button>
        <Button look="primary" onClick={agree}>
          {t("confirm")}
        </Button>
      </div>
    </Sheet>
  );
}

/** A button that asks before it acts. */
export function Careful({ question, onYes, ...button }: Asking & Omit<OpenerProps, "children">) {
  return (
    <Opener {...button}>
      {(close) => <Question title={button.label} {...{ question, onYes }} onClose={close} />}
    </Opener>
  );
}
