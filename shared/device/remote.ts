import { useLayoutEffect, useRef } from "preact/hooks";

// TVs report these only as key codes.
const ARROWS: Record<number, [number, number]> = { 37: [-1, 0], 38: [0, -1], 39: [1, 0], 40: [0, 1] };
const BACK = [10009, 461, 8, 27];
const BACKSPACE = 8;
const TAB = 9;

const backActions: { current: () => void }[] = [];

/** While `active`, Back does this, unless something opened later takes it first. */
export function useBack(action: () => void, active = true): void {
  const latest = useRef(action);
  latest.current = action;
  useLayoutEffect(() => {
    if (!active) return;
    backActions.push(latest);
    return () => void backActions.splice(backActions.indexOf(latest), 1);
  }, [active]);
}

/** Arrows move the focus to the nearest control that way, and neither they nor Tab leave an open sheet. */
export function listenToRemote(): void {
  const root = document.documentElement;
  for (const press of ["mousedown", "touchstart"])
    addEventListener(press, () => root.classList.add("pointer"));
  addEventListener("keydown", (event) => {
    root.classList.remove("pointer");
    if (!(event.altKey || event.ctrlKey || event.metaKey || event.isComposing) && handle(event)) {
      event.preventDefault();
    }
  });
}

function handle({ keyCode, shiftKey, target }: KeyboardEvent): boolean {
  const field = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement ? target : null;
  const arrow = ARROWS[keyCode];
  if (arrow) return !shiftKey && !(field && caretCanMove(field, arrow)) && move(arrow);
  if (keyCode === TAB) return wrapTab(shiftKey);
  const back = backActions[backActions.length - 1];
  if (!back || !BACK.includes(keyCode) || (field && keyCode === BACKSPACE)) return false;
  back.current();
  return true;
}

function caretCanMove(field: HTMLInputElement | HTMLTextAreaElement, [x, y]: [number, number]): boolean {
  if (field.selectionStart === null || (y && field instanceof HTMLInputElement)) return false;
  return field.selectionStart !== (x + y < 0 ? 0 : field.value.length);
}

function topSheet(): Element | undefined {
  return Array.from(document.querySelectorAll("[role=dialog]")).pop();
}

function controls(): HTMLElement[] {
  const all = (topSheet() ?? document).querySelectorAll<HTMLElement>(
    "a[href], button, input, textarea, summary",
  );
  return Array.from(all).filter((control) => control.offsetWidth > 0 && !control.matches(":disabled"));
}

function wrapTab(backwards: boolean): boolean {
  const sheet = topSheet();
  if (!sheet) return false;
  const all = controls();
  if (backwards) all.reverse();
  const focused = document.activeElement;
  const leaving = focused === all[all.length - 1] || focused === sheet || !sheet.contains(focused);
  if (leaving) all[0]?.focus();
  return leaving;
}

function move([x, y]: [number, number]): boolean {
  const all = controls();
  const current = all.find((control) => control === document.activeElement);
  if (!current) {
    all[0]?.focus();
    return true;
  }
  const from = current.getBoundingClientRect();
  const [nearest] = all
    .map((control) => ({ control, distance: distance(from, control.getBoundingClientRect(), x, y) }))
    .filter(({ control, distance }) => control !== current && distance < Infinity)
    .sort((a, b) => a.distance - b.distance);
  const text = topSheet()?.querySelector(".sheet__body");
  if (nearest) nearest.control.focus();
  else if (text) text.scrollTop += (y * text.clientHeight) / 2;
  return Boolean(nearest || text);
}

function distance(from: DOMRect, to: DOMRect, x: number, y: number): number {
  const across = {
    x: gap(from.left, from.right, to.left, to.right),
    y: gap(from.top, from.bottom, to.top, to.bottom),
  };
  const shift = {
    x: to.left + to.right - from.left - from.right,
    y: to.top + to.bottom - from.top - from.bottom,
  };
  const [along, aside] = x ? (["x", "y"] as const) : (["y", "x"] as const);
  if (shift[along] * (x + y) <= 0 || across[along] < -2) return Infinity;
  return across[along] + Math.max(0, across[aside]) * (x ? 8 : 0.5) + Math.abs(shift[aside]) / 100;
}

/** The space between two spans on one axis; negative where they overlap. */
function gap(start: number, end: number, otherStart: number, otherEnd: number): number {
  return Math.max(otherStart - end, start - otherEnd);
}
