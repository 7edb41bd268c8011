import { language } from "shared/text";
import { usePupils } from "./usePupils";

/** Anybody's name. On the teacher's own phone, what a pupil typed stands before it. */
export function PupilName({ id, name }: { id: string; name: string }) {
  const real = usePupils().realName(id);
  if (!real) return <>{name}</>;
  return (
    <>
      <bdi>{real}</bdi> <span class="code-name">{name}</span>
    </>
  );
}

/** As in the teacher's register. */
export function byRealName<Each extends { id: string }>(
  people: Each[],
  realName: (id: string) => string | undefined,
): Each[] {
  return [...people].sort((a, b) => (realName(a.id) ?? "").localeCompare(realName(b.id) ?? "", language));
}
