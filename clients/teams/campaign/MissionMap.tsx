import { useState } from "preact/hooks";
import type { MissionView } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { Theatre } from "shared/stage/Theatre";
import { t } from "shared/text";
import { Button } from "shared/ui/controls";
import { Fit } from "shared/ui/Fit";
import { Icon } from "shared/ui/Icon";
import type { Closable } from "shared/ui/Sheet";
import { useId } from "shared/ui/useId";
import { numbersOf } from "./numbers";
import { useMissions } from "./useMissions";

// Drawn 600 along the journey and 400 across it, with a mission in the middle of each square of 100.
const LAND =
  "M-10 120C20 70 70 95 95 50S150-10 220 5s130-15 200-5 85 40 95 80 70 15 95 50v140c-30 40-85 15-100 60s-30 80-110 70-130 10-200 0-95-15-105-60S20 320-10 280z";
const RIVER = "M215-10c-25 60 20 110-15 170s10 90 95 45 120-10 115 60 0 90-20 145";
const HILLS =
  "M395 110l12-20 12 20m-4-7l9-14 13 21M485 205l12-22 13 22m-5-8l8-13 12 21M285 310l10-17 10 17M90 205l9-15 9 15";

/** The campaign. A tap shows a mission's story, and a button chooses it. */
export function MissionMap({ onClose }: Closable) {
  const { view, may, act } = useRoom();
  const { won, open, streak, attempts } = view.campaign;
  const missions = useMissions();
  const [pointed, setPointed] = useState(
    view.settings.mission ?? open.find((id) => !won.includes(id)) ?? open[0],
  );
  const confirm = useId();
  const point = (id: string, { detail }: MouseEvent) => {
    setPointed(id);
    // A remote's OK is a click without a count. A second OK then chooses the mission.
    if (!detail && open.includes(id)) document.getElementById(confirm)?.focus();
  };
  const mission = missions.find(({ id }) => id === pointed);
  const isOpen = open.includes(pointed ?? "");
  const choose = (id: string | null) =>
    act({ type: "configure", settings: { mission: id } }).then((done) => done && onClose());
  const progress = [
    t("campaign.won", { won: won.length, all: missions.length }),
    streak > 1 && t("campaign.streak", { streak }),
  ];

  const { tries = 0, best = null } = attempts[pointed ?? ""] ?? {};
  const facts = mission && [
    numbersOf(mission),
    tries > 0 && t("campaign.tries", { count: tries }),
    best !== null && t("campaign.best", { count: best }),
    !isOpen && t("campaign.locked"),
  ];
  const caption = mission && (
    <>
      <p>{mission.story}</p>
      <p class="me">{facts?.filter(Boolean).join(" · ")}</p>
    </>
  );
  const buttons = (
    <>
      <Button onClick={onClose}>{t("back")}</Button>
      {may("manage") && view.settings.mission && (
        <Button onClick={() => choose(null)}>{t("campaign.free")}</Button>
      )}
      {may("manage") && (
        <Button
          id={confirm}
          look="primary"
          aria-disabled={!isOpen}
          onClick={() => isOpen && choose(pointed ?? null)}
        >
          {t("campaign.play")}
        </Button>
      )}
    </>
  );
  const title = mission?.name ?? t("campaign");
  return (
    <Theatre
      name={t("campaign")}
      tone="agent"
      detail={progress.filter(Boolean).join(" · ")}
      {...{ title, caption, buttons, onClose }}
    >
      <div class="map" dir="ltr">
        <Country missions={missions} />
        <Country missions={missions} upright />
        {missions.map((each) => (
          <Stop
            key={each.id}
            mission={each}
            pointed={each.id === pointed}
            onPoint={(event) => point(each.id, event)}
          />
        ))}
      </div>
    </Theatre>
  );
}

/** The journey runs from left to right, and on an upright phone from top to bottom. */
function Country({ missions, upright }: { missions: MissionView[]; upright?: boolean }) {
  const { won } = useRoom().view.campaign;
  const spot = (id: string) => missions.find((each) => each.id === id)?.place.map((step) => step * 100 + 50);
  const roads = (from: MissionView[]) =>
    from.map(({ id, opens }) => opens.map((to) => `M${spot(id)}L${spot(to)}`).join("")).join("");
  return (
    <svg
      class={upright ? "map__upright" : "map__wide"}
      viewBox={upright ? "0 0 400 600" : "0 0 600 400"}
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      <g transform={upright ? "matrix(0 1 1 0 0 0)" : undefined}>
        <path class="map__land" d={LAND} />
        <path class="map__river" d={RIVER} />
        {!upright && <path class="map__hills" d={HILLS} />}
        <path
          class="map__roads"
          d={roads(missions.map((each) => ({ ...each, opens: each.opens.filter((to) => to > each.id) })))}
        />
        <path class="map__roads map__roads--open" d={roads(missions.filter(({ id }) => won.includes(id)))} />
      </g>
    </svg>
  );
}

function Stop({
  mission,
  pointed,
  onPoint,
}: {
  mission: MissionView;
  pointed: boolean;
  onPoint: (event: MouseEvent) => void;
}) {
  const { won, open } = useRoom().view.campaign;
  const { id, name, tokens, mistakes, place } = mission;
  const state = won.includes(id) ? "won" : open.includes(id) ? "open" : "locked";
  const [along = 0, across = 0] = place;
  return (
    <button
      type="button"
      class={`stop stop--${state}`}
      style={{ "--along": String(along + 1), "--across": String(across + 1) }}
      aria-pressed={pointed}
      onClick={onPoint}
    >
      <Fit class="stop__name" of={name}>
        {name}
      </Fit>{" "}
      <span class="stop__numbers">
        {state !== "open" && <Icon name={state === "won" ? "agent" : "key"} />} {tokens}–{mistakes}
      </span>{" "}
      <span class="unseen">{t(`campaign.is_${state}`)}</span>
    </button>
  );
}
