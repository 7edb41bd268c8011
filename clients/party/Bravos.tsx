import { useState } from "preact/hooks";
import { vibrate } from "shared/device/screen";
import type { CircleView } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { useChange } from "shared/room/hooks";
import { useRing } from "shared/room/useRing";
import { t } from "shared/text";
import { Face } from "shared/ui/Face";
import { peopleOf } from "./facts";

const BURST_MS = 2400;
const AT_ONCE = 5;

interface Burst {
  from: string;
  to: string;
  /** One of the places in which they appear, side by side. */
  lane: number;
}

/** Each new bravo in these circles bursts over the cards. */
export function Bravos({ circles }: { circles: CircleView[] }) {
  const { view, me } = useRoom();
  const ring = useRing();
  const [bursts, setBursts] = useState<Burst[]>([]);
  const given = circles.reduce<Burst[]>(
    (all, { bravos, giver }) => all.concat(bravos.map((from) => ({ from, to: giver ?? "", lane: 0 }))),
    [],
  );
  useChange(given.map(({ from }) => from).join(), (before) => {
    const fresh = given
      .filter(({ from }) => !before.split(",").includes(from))
      .map((burst, place, all) => ({ ...burst, lane: (given.length - all.length + place) % AT_ONCE }));
    if (!fresh.length) return;
    ring("bravo");
    if (fresh.some(({ to }) => to === me?.id)) vibrate();
    setBursts((shown) => [...shown, ...fresh].slice(-AT_ONCE));
    setTimeout(() => setBursts((shown) => shown.filter((burst) => !fresh.includes(burst))), BURST_MS);
  });
  const people = peopleOf(view);
  const isCrowd = circles.length > 1;
  return (
    <>
      {bursts.map(({ from, to, lane }) => (
        <div
          key={from}
          class={`bravo ${isCrowd ? "bravo--small" : `bravo--${lane}`}`}
          style={isCrowd ? { left: `${(lane * 98) / AT_ONCE}%` } : {}}
          aria-hidden="true"
        >
          <b>{t("party.bravo")}</b>
          <p>
            <Face of={people[from] ?? { face: 0 }} /> <bdi>{people[from]?.name}</bdi>
            {isCrowd && <bdi> ♥ {people[to]?.name}</bdi>}
          </p>
        </div>
      ))}
    </>
  );
}
