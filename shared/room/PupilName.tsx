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
