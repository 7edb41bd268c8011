import type { Operation } from "shared/protocol";

/** Applies a JSON Patch to a copy, which shares whatever has not changed. Throws if the patch does not fit. */
export function patched<Whole>(whole: Whole, patch: Operation[]): Whole {
  return patch.reduce((before, change) => changed(before, stepsOf(change.path), change) as Whole, whole);
}

function stepsOf(path: string): string[] {
  return path
    .split("/")
    .slice(1)
    .map((step) => step.replace(/~1/g, "/").replace(/~0/g, "~"));
}

function changed(part: unknown, [step, ...deeper]: string[], change: Operation): unknown {
  if (step === undefined) return change.value;
  const op = deeper.length ? "replace" : change.op;
  const fields = part as Record<string, unknown>;
  const isPlace = Array.isArray(part) ? Number(step) <= part.length : typeof part === "object";
  if (!(op === "add" ? isPlace : step in fields)) throw new Error(`The view has no ${change.path}`);
  const value = changed(fields[step], deeper, change);
  if (Array.isArray(part)) {
    const items = [...part];
    items.splice(Number(step), op === "add" ? 0 : 1, ...(op === "remove" ? [] : [value]));
    return items;
  }
  const copy = { ...fields, [step]: value };
  if (op === "remove") delete copy[step];
  return copy;
}
