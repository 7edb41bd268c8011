import { useEffect, useState } from "preact/hooks";
import { staticFile } from "shared/device/address";
import type { Identity } from "shared/protocol";

export type Part = "agent" | "bystander" | "assassin" | "best_clue" | "mind_reader" | "sharp_eye" | "trophy";
type Cast = Record<Part, string[]>;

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
  return (
    <svg class="character" viewBox="0 0 512 512" aria-hidden="true">
      <path d={drawings[which % drawings.length]} />
    </svg>
  );
}
