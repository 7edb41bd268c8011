import { isTvSized } from "shared/device/screen";
import type { AwardView, PodiumView, StandingView } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { Theatre } from "shared/stage/Theatre";
import { t } from "shared/text";
import { reasonFor } from "shared/text/evenings";
import { namesOf } from "shared/text/wording";
import { Character } from "shared/ui/Character";
import { Button } from "shared/ui/controls";
import { Face, Portraits } from "shared/ui/Face";
import { Fit } from "shared/ui/Fit";
import type { Closable } from "shared/ui/Sheet";
import { SavePicture } from "./SavePicture";

export function Podium({ podium, onClose }: Closable & { podium: PodiumView }) {
  const { standings, awards, evening, began } = podium;
  // A team wins together, so a step holds everybody with that many wins.
  const steps = Array.from(new Set(standings.map(({ wins }) => wins).filter(Boolean))).slice(0, 3);
  const buttons = (
    <>
      {(useRoom().me || !isTvSized()) && <SavePicture number={evening} {...{ began, standings, awards }} />}
      <Button onClick={onClose}>{t("done")}</Button>
    </>
  );
  return (
    <Theatre
      name={t("podium")}
      tone="agent"
      title={t("podium")}
      detail={t("podium.line")}
      buttons={buttons}
      onClose={onClose}
    >
      <div class="podium">
        <ol class="podium__steps">
          {!steps.length && (
            <li class="podium__step">
              <Fit class="podium__people podium__people--all" of={standings.length}>
                <Portraits people={standings} />
              </Fit>
            </li>
          )}
          {steps.map((wins, place) => (
            <Step
              key={wins}
              place={place + 1}
              wins={wins}
              people={standings.filter((each) => each.wins === wins)}
            />
          ))}
        </ol>
        <ul class="podium__awards">
          {awards.map((award) => (
            <Award key={award.kind} award={award} />
          ))}
        </ul>
      </div>
    </Theatre>
  );
}

function Step({ place, wins, people }: { place: number; wins: number; people: StandingView[] }) {
  return (
    <li class={`podium__step podium__step--${place}`}>
      <Fit class="podium__people" of={people.length}>
        <Portraits people={people} />
      </Fit>
      <p class="podium__block">
        <b>{place}</b> {t("wins", { count: wins })}
      </p>
    </li>
  );
}

function Award({ award }: { award: AwardView }) {
  const { kind, players } = award;
  const why = reasonFor(award);
  return (
    <li class="award">
      <Character part={kind === "danger_magnet" ? "assassin" : kind} />
      <Fit class="award__text" of={why}>
        <b>{t(`award.${kind}`)}</b>
        <p>
          {players.length === 1 && <Face of={award} />} <bdi>{namesOf(players)}</bdi>
        </p>
        <p class="award__why">{why}</p>
      </Fit>
    </li>
  );
}
