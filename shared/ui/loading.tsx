import { useEffect, useState } from "preact/hooks";
import type { Refusal } from "shared/net/api";
import { t } from "shared/text";
import { Button, Fault } from "shared/ui/controls";

export interface Loading<Answer> {
  /** The last one that came, which stays while the next is awaited. */
  answer?: Answer;
  fault?: Refusal;
  waiting: boolean;
  retry: () => void;
}

type Load<Answer> = (abort: AbortController) => Promise<Answer>;

/** Loads anew whenever `load` is another function, and abandons the request before. */
export function useLoading<Answer>(load: Load<Answer> | null, pauseMs = 0): Loading<Answer> {
  const [tries, setTries] = useState(0);
  const [last, setLast] = useState<{ load: Load<Answer>; tries: number; answer?: Answer; fault?: Refusal }>();
  useEffect(() => {
    if (!load) return setLast(undefined);
    const abort = new AbortController();
    let current = true;
    const pause = setTimeout(() => {
      load(abort).then(
        (answer) => current && setLast({ load, tries, answer }),
        (fault) => current && setLast({ load, tries, fault }),
      );
    }, pauseMs);
    return () => {
      current = false;
      clearTimeout(pause);
      abort.abort();
    };
  }, [load, tries]);
  const waiting = load !== null && (last?.load !== load || last.tries !== tries);
  return { ...(load && last), waiting, retry: () => setTries(tries + 1) };
}

/** Says why nothing came, and offers another try unless the request itself was at fault. */
export function Failure({ of: { fault, retry } }: { of: Loading<unknown> }) {
  if (!fault) return null;
  return (
    <>
      <Fault>{fault.message}</Fault>
      {fault.code !== "invalid" && fault.code !== "too_large" && (
        <Button onClick={retry}>{t("words.retry")}</Button>
      )}
    </>
  );
}
