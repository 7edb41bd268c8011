import { useEffect, useState } from "preact/hooks";
import { staticFile } from "shared/device/address";
import type { Identity } from "shared/protocol";

export type Part =
  "agent" | "bystander" | "assassin" | "best_clue" | "mind_reader" | "sharp_eye" | "interceptor" | "trophy";
type Cast = Record<Part, string[]>;

// As on the players' faces.
const HAT =
  "M178 78l8-48q5-19 26-14l44 11 44-11q21-5 26 14l8 48zM170 102h172l70 14q20 8 0 19-156 45-312 0-20-11 0-19z";

let cast: Cast | undefined;
let loading: Promise<Cast | undefined> | undefined;

/** The drawings come after the first page. Until then, or without them, the symbols say it all. */
export function useCast(): Cast | undefined {
  const [, setLoaded] = useState(cast);
  useEffect(() => {
    loading ??= fetch(staticFile("characters.json"))
      .then((response) => (response.ok ? response.json() : Promise.reject()))
      .then(
        (loaded: Cast) => (cast = loaded),
        () => (loading = undefined),
      );
    if (!cast) loading.then(setLoaded);
  }, []);
  return cast;
}

export function partOf(identity: Identity): Part {
  return identity === "bystander" || identity === "assassin" ? identity : "agent";
}

/** `which` picks one of the part's drawings, the same on every screen. */
export function Character({ part, which = 0 }: { part: Part; which?: number }) {
  const drawings = useCast()?.[part] ?? [];
  const hatted = part === "agent" && drawings.length > 0;
  return (
    <svg class="character" viewBox="0 0 512 512" aria-hidden="true">
      <path
        d={drawings[which % drawings.length]}
        transform={hatted ? "translate(56 112) scale(.78)" : undefined}
      />
      {hatted && <path d={HAT} transform="rotate(-9 256 128)" />}
    </svg>
  );
}
