import type { KnockView, View } from "shared/protocol";
import { t } from "shared/text";
import { isClass, namesOf } from "shared/text/wording";
import { Button } from "shared/ui/controls";
import { Opener, Sheet } from "shared/ui/Sheet";
import { useRoom } from "./context";
import { Caution, Comeback, useRequestCount } from "./Requests";
import { usePupils } from "./usePupils";

const MOST_LETTERS = 70;

/** Pupils who come back wait with those who knock, since only the teacher answers either. */
export function atTheDoor(view: View) {
  const { knocks } = view;
  const comebacks = isClass(view) ? view.comebacks : [];
  return { knocks, comebacks, ids: [...knocks, ...comebacks].map(({ id }) => id) };
}

/** A phone names who is at the door. The board shows only a count, since a stranger typed that name.
 *
 * Knocks wait their turn, behind whatever those inside have asked. */
export function Knocks() {
  const { view, you, me, may, act } = useRoom();
  const { pupils, realName } = usePupils();
  const { knocks, comebacks, ids } = atTheDoor(view);
  const requests = useRequestCount();
  const answers = may("answer_knock");
  if (!ids.length || you.asking || requests || (me && !answers)) return null;
  const each = [
    ...comebacks.map((comeback) => <Comeback key={comeback.id} comeback={comeback} />),
    ...knocks.map((knock) => <Knock key={knock.id} knock={knock} />),
  ];
  if (ids.length === 1 && answers && (me || isClass(view))) return <>{each}</>;
  const all = ids.length > 1 && (
    <Button onClick={() => act({ type: "let_in", requests: ids })}>{t("knocks.all")}</Button>
  );
  // Those whom the class does not know come first, since they are the ones to look at.
  const names = [
    ...knocks.filter(({ player }) => !player).map(({ name }) => name),
    ...comebacks.map(({ player, name }) => realName(player) ?? name),
    ...knocks.filter(({ player }) => player).map(({ name }) => name),
  ];
  return (
    <div class="request">
      <p>
        {t("knocks", { count: ids.length })}
        {pupils && ` · ${firstOf(names)}`}
      </p>
      {answers && (
        <div class="row">
          <Opener label={t("knocks.who")}>
            {(close) => (
              <Sheet title={t("knocks.who")} onClose={close}>
                {all}
                {each}
              </Sheet>
            )}
          </Opener>
          {isClass(view) && all}
        </div>
      )}
    </div>
  );
}

function firstOf(names: (string | null)[]): string {
  const fitting = names.filter((_, place) => names.slice(0, place + 1).join(", ").length <= MOST_LETTERS);
  return namesOf(
    [...fitting, ...(fitting.length < names.length ? ["…"] : [])].map((name) => ({ name: name ?? "" })),
  );
}

function Knock({ knock: { id, name, player } }: { knock: KnockView }) {
  const { view, may, act } = useRoom();
  const { pupils, fullName } = usePupils();
  const answer = (admit: boolean, host = false) => act({ type: "answer_knock", knock: id, admit, host });
  const known = pupils?.[player ?? ""];
  const shown = known ? fullName(player, known.code_name) : (pupils || !view.settings.code_names) && name;
  return (
    <div class="request">
      <p>
        {t("knock.named", { name: shown || t("somebody") })}{" "}
        {known ? <Caution player={player} /> : pupils && view.games_played > 0 && t("knock.new")}
      </p>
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
