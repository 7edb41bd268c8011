import { closeTopmost } from "./history";

// TVs report these only as key codes.
const ARROWS: Record<number, [number, number]> = { 37: [-1, 0], 38: [0, -1], 39: [1, 0], 40: [0, 1] };
const BACK = [10009, 461, 8, 27];
const BACKSPACE = 8;
const TAB = 9;
const OK = 13;
const CONTROLS = "a[href], button, input, textarea";
// Where a lost focus goes. A stray OK does no harm on any of them, and none tells a screen reader the key.
const LANDINGS = [".confirm", ".clue-form input", ".tools > button:last-of-type", CONTROLS];

// A text box that the arrows have only passed into is left by them at once.
let passingThrough: Element | null = null;

/** Arrows move the focus to the nearest control that way, and neither they nor Tab leave an open sheet. */
export function listenToRemote(): void {
  const root = document.documentElement;
  const rescue = new MutationObserver(keepFocus);
  for (const press of ["mousedown", "touchstart"]) {
    addEventListener(press, () => {
      root.classList.add("pointer");
      rescue.disconnect();
    });
  }
  for (const use of ["input", "click"]) addEventListener(use, () => (passingThrough = null));
  addEventListener("keydown", (event) => {
    root.classList.remove("pointer");
    // A phone's own keyboard sends keys too, but only to a field.
    if (!isField(event.target)) {
      rescue.observe(document.body, { subtree: true, childList: true, attributeFilter: ["disabled"] });
    }
    if (!(event.altKey || event.ctrlKey || event.metaKey || event.isComposing) && handle(event)) {
      event.preventDefault();
    }
  });
}

/** The control that has the focus may go with any move, and a remote has no other way to a new one. */
function keepFocus(): void {
  if (document.activeElement?.matches("body, :disabled") === false) return;
  LANDINGS.map((landing) => controls(landing)[0])
    .find(Boolean)
    ?.focus();
}

function isField(target: EventTarget | null): target is HTMLInputElement | HTMLTextAreaElement {
  return target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
}

function handle({ keyCode, shiftKey, repeat, target }: KeyboardEvent): boolean {
  const field = isField(target) ? target : null;
  // An OK that is held down must not go on to press whatever gets the focus next.
  if (keyCode === OK) return repeat && !field;
  const arrow = ARROWS[keyCode];
  if (arrow) return !shiftKey && !(field && caretCanMove(field, arrow)) && move(arrow);
  if (keyCode === TAB) return wrapTab(shiftKey);
  if (!BACK.includes(keyCode) || (field && keyCode === BACKSPACE)) return false;
  return field instanceof HTMLTextAreaElement ? move([0, 1]) : closeTopmost();
}

function caretCanMove(field: HTMLInputElement | HTMLTextAreaElement, [x, y]: [number, number]): boolean {
  if (field === passingThrough && field instanceof HTMLTextAreaElement) return false;
  if (field.selectionStart === null || (y && field instanceof HTMLInputElement)) return false;
  return field.selectionStart !== (x + y < 0 ? 0 : field.value.length);
}

function topSheet(): Element | undefined {
  return Array.from(document.querySelectorAll("[role=dialog]")).pop();
}

function controls(selector = CONTROLS): HTMLElement[] {
  const all = (topSheet() ?? document).querySelectorAll<HTMLElement>(selector);
  return Array.from(all).filter((control) => control.offsetWidth > 0 && !control.matches(":disabled"));
}

function wrapTab(backwards: boolean): boolean {
  const sheet = topSheet();
  if (!sheet) return false;
  const all = controls(`${CONTROLS}, .sheet__body`);
  if (backwards) all.reverse();
  const focused = document.activeElement;
  const leaving = focused === all[all.length - 1] || !sheet.contains(focused);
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
  const ahead = all
    .map((control) => ({ control, distance: distance(from, control.getBoundingClientRect(), x, y) }))
    .filter(({ control, distance }) => control !== current && distance < Infinity)
    .sort((a, b) => a.distance - b.distance);
  const text = topSheet()?.querySelector(".sheet__body");
  // What has scrolled out of a sheet lies behind its head, and comes before it.
  const nearest = ahead.find(({ control }) => text?.contains(control)) ?? ahead[0];
  if (text && y && !isWithinReach(nearest?.control, text, y) && hasScrolled(text, y)) return true;
  passingThrough = nearest?.control ?? passingThrough;
  nearest?.control.focus();
  return Boolean(nearest || text);
}

/** Whether the focus can go there without a row of the sheet passing by unseen. */
function isWithinReach(control: HTMLElement | undefined, text: Element, y: number): boolean {
  if (!(control && text.contains(control))) return false;
  const to = control.getBoundingClientRect();
  const seen = text.getBoundingClientRect();
  return (y > 0 ? to.top - seen.bottom : seen.top - to.bottom) < seen.height / 4;
}

function hasScrolled(text: Element, y: number): boolean {
  const before = text.scrollTop;
  text.scrollTop += (y * text.clientHeight) / 2;
  return text.scrollTop !== before;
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
