import { useMemo } from "preact/hooks";
import { call } from "shared/net/api";
import type { Preview } from "shared/protocol";
import { type Loading, useLoading } from "shared/ui/loading";

const TYPING_PAUSE_MS = 350;
// One byte more than the server reads is enough for it to say that a file is too large.
const MOST_SENT = 2 ** 20 + 1;

/** Where the host has overruled the reader. */
export interface Choices {
  part?: string;
  header?: boolean;
  encoding?: string;
  literal?: boolean;
}

export function useReading(source: string | Blob, choices: Choices): Loading<Preview> {
  const load = useMemo(() => {
    if (typeof source === "string" && !source.trim()) return null;
    const chosen = Object.entries(choices).filter(([, value]) => value !== undefined);
    const path = `/wordlists/preview?${new URLSearchParams(chosen)}`;
    const file = new Blob([source]).slice(0, MOST_SENT);
    return (abort: AbortController) => call<Preview>(path, { file, seconds: 30, abort });
  }, [source, choices]);
  return useLoading(load, typeof source === "string" ? TYPING_PAUSE_MS : 0);
}

/** A copy, since a browser refuses to read a file again once it has changed on disk. */
export async function contents(file: File): Promise<Blob> {
  return new Blob([await new Response(file.slice(0, MOST_SENT)).arrayBuffer()]);
}
