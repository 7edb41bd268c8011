import { useState } from "preact/hooks";
import { roomStore } from "shared/device/roomStore";
import type { PodiumView, View } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { useChange } from "shared/room/hooks";
import { Podium } from "./Podium";
import { Replay } from "./Replay";
import { Tutorial } from "./Tutorial";

/** The evening whose podium has been closed here. */
const podiums = roomStore<{ podiumSeen: number }>();

interface Props {
  show: NonNullable<View["show"]>;
  /** Its sheet is opened outside the podium, which the table may close meanwhile. */
  onPicture: (podium: PodiumView) => void;
}

/** What the table has put on every screen. The table ends it for all, and anybody else for themselves. */
export function Show({ show, onPicture }: Props) {
  const { view, me, may, act } = useRoom();
  const [closed, setClosed] = useState(false);
  const which = show.kind === "replay" ? show.game : show.kind === "lesson" ? -show.since : show.kind;
  useChange(which, () => setClosed(false));
  if (closed) return null;

  const stop = () => act({ type: "stop_show" });
  const close = may("run") ? stop : () => setClosed(true);
  if (show.kind === "podium") {
    const latecomer = me && !show.standings.some(({ player }) => player === me.id);
    // A spymaster's Back must not take the podium from everybody.
    const leads = may("run") && (!me || !view.lead || view.lead === me.id);
    if (!leads && (latecomer || podiums.read(view.code).podiumSeen === show.evening)) return null;
    const seen = () => {
      podiums.amend(view.code, { podiumSeen: show.evening });
      leads ? stop() : setClosed(true);
    };
    return <Podium podium={show} onPicture={() => onPicture(show)} onClose={seen} />;
  }
  if (show.kind === "replay") {
    const step = (line: number) => act({ type: "replay", game: show.game, line });
    return (
      <Replay
        key={which}
        number={show.game}
        line={show.line}
        onStep={may("run") ? step : undefined}
        onClose={close}
      />
    );
  }
  // The other phones stay free, for joining and sitting down.
  if (me && me.id !== show.by && !show.also.includes(me.id)) return null;
  const skip = () => act({ type: "skip_lesson" });
  return <Tutorial since={show.since} onEnd={() => setClosed(true)} onClose={me ? skip : close} />;
}
