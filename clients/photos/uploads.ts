import { useLayoutEffect, useReducer } from "preact/hooks";
import { call, Refusal, roomPath } from "shared/net/api";
import type { PhotoAdded } from "shared/protocol";
import { comma, t } from "shared/text";
import { isolated } from "shared/text/direction";
import { alert } from "shared/ui/alerts";
import { shrink } from "./shrink";

const PATIENCE_SECONDS = 40;

interface Failure {
  file: File;
  why: string;
  /** Whether the same file might get through another time. */
  passing: boolean;
}

/** The page's, not a sheet's, so that closing the sheet stops nothing. */
const uploads = {
  waiting: [] as File[],
  total: 0,
  failures: [] as Failure[],
  /** The names of the files whose pictures the room had already. */
  twins: [] as string[],
};
const listeners = new Set<() => void>();

export function useUploads(): Readonly<typeof uploads> {
  const [, bump] = useReducer((count: number) => count + 1, 0);
  useLayoutEffect(() => {
    const redraw = () => bump(null);
    listeners.add(redraw);
    return () => void listeners.delete(redraw);
  }, []);
  return uploads;
}

/** One at a time, since a phone has the memory for only so many photos. */
export async function upload(files: File[], code: string, token: string | null) {
  const busy = uploads.waiting.length > 0;
  uploads.total = (busy ? uploads.total : 0) + files.length;
  uploads.waiting.push(...files);
  if (busy) return tell();
  forgetOutcome();
  for (let file = uploads.waiting[0]; file; file = uploads.waiting[0]) {
    tell();
    try {
      const options = { token, file: await shrink(file), seconds: PATIENCE_SECONDS };
      const { already } = await call<PhotoAdded>(roomPath(code, "/photos"), options);
      if (already) uploads.twins.push(file.name);
    } catch (error) {
      const passing = error instanceof Refusal && error.code !== "invalid" && error.code !== "too_large";
      // The rest would meet the same refusal, or each wait out the same silence.
      for (const failed of passing ? uploads.waiting.splice(0) : [file]) {
        uploads.failures.push({ file: failed, why: (error as Error).message, passing });
      }
    }
    uploads.waiting.shift();
  }
  tell();
  // The game has begun, and the lobby that would have said so is gone.
  if (uploads.failures.length && !listeners.size) alert(failureLines().join(" "));
}

/** One for each cause, which names its files. */
export function failureLines(): string[] {
  const { failures } = uploads;
  return [...new Set(failures.map(({ why }) => why))].map((why) => {
    const [name = "", ...others] = failures.filter((each) => each.why === why).map(({ file }) => file.name);
    if (!others.length) return t("photos.failed", { name, why });
    return t("photos.failed.several", { names: [name, ...others].map(isolated).join(comma()), why });
  });
}

/** Once it has been read. */
export function forgetOutcome(): void {
  uploads.twins = [];
  uploads.failures = [];
  tell();
}

function tell(): void {
  for (const listener of listeners) listener();
}
