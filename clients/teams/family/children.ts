import type { View } from "shared/protocol";

/** With the easy pictures, somebody at the table may not read yet. */
export function isForChildren({ deal }: View): boolean {
  return deal.cards === "things";
}
