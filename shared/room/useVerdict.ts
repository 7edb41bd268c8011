import { useEffect, useState } from "preact/hooks";
import { call, roomPath } from "shared/net/api";
import type { ClueVerdict } from "shared/protocol";
import { language } from "shared/text";
import { useRoom } from "./context";

const TYPING_PAUSE_MS = 150;

/** The referee's verdict on this very word, once it has come. */
export function useVerdict(word: string): ClueVerdict | undefined {
  const { view, token, trouble } = useRoom();
  const [last, setLast] = useState<{ word: string; verdict: ClueVerdict }>();
  useEffect(() => {
    if (!word) return;
    const abort = new AbortController();
    const pause = setTimeout(() => {
      call<ClueVerdict>(roomPath(view.code, "/clue-check"), {
        token,
        json: { word },
        abort,
      }).then(
        (verdict) => setLast({ word, verdict }),
        () => {},
      );
    }, TYPING_PAUSE_MS);
    return () => {
      clearTimeout(pause);
      abort.abort();
    };
  }, [word, language, view.step, trouble]);
  return last?.word === word ? last.verdict : undefined;
}
