import type { KnockView } from "shared/protocol";
import { t } from "shared/text";
import { Button } from "shared/ui/controls";
import { Opener, Sheet } from "shared/ui/Sheet";
import { useRoom } from "./context";
import { useRequestCount } from "./Requests";

/** A phone names who is at the door. The board shows only a count, since a stranger typed that name.
 *
 * Knocks wait their turn, behind whatever those inside have asked. */
export function Knocks() {
  const { view, you, me, may } = useRoom();
  const { knocks } = view;
  const requests = useRequestCount();
  const [first] = knocks;
  if (!first || you.asking || requests || (me && !may("answer_knock"))) return null;
  if (me && knocks.length === 1) return <Knock knock={first} />;
  return (
    <div class="request">
      <p>{t("knocks", { count: knocks.length })}</p>
      {may("answer_knock") && (
        <Opener label={t("knocks.who")}>
          {(close) => (
            <Sheet title={t("knocks.who")} onClose={close}>
              {knocks.map((knock) => (
                <Knock key={knock.id} knock={knock} />
              ))}
            </Sheet>
          )}
        </Opener>
      )}
    </div>
  );
}

function Knock({ knock: { id, name } }: { knock: KnockView }) {
  const { may, act } = useRoom();
  const answer = (admit: boolean, host = false) => act({ type: "answer_knock", knock: id, admit, host });
  return (
    <div class="request">
      <p>{t("knock.named", { name: name ?? t("somebody") })}</p>
      <div class="row">
        <Button onClick={() => answer(false)}>{t("refuse")}</Button>
        <Button onClick={() => answer(true)}>{t("knock.admit")}</Button>
      </div>
      {may("supervise") && may("assign_seats") && (
        <Button onClick={() => answer(true, true)}>{t("knock.as_host")}</Button>
      )}
    </div>
  );
}
