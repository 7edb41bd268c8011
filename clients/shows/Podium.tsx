import { isTvSized } from "shared/device/screen";
import type { AwardView, PodiumView } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { Steps } from "shared/stage/Steps";
import { Theatre } from "shared/stage/Theatre";
import { capitals, language, t } from "shared/text";
import { bestGroups, reasonFor, resultOf } from "shared/text/evenings";
import { namesOf } from "shared/text/wording";
import { Character } from "shared/ui/Character";
import { Button } from "shared/ui/controls";
import { Face, Portraits } from "shared/ui/Face";
import { Fit } from "shared/ui/Fit";
import type { Closable } from "shared/ui/Sheet";

interface Props extends Closable {
  podium: PodiumView;
  onPicture: () => void;
}

export function Podium({ podium: { standings, awards }, onPicture, onClose }: Props) {
  const { me } = useRoom();
  const steps = bestGroups(standings)
    .slice(0, 3)
    .map((people, before) => ({ place: before + 1, people, label: resultOf(people) }));
  const buttons = (
    <>
      {(me || !isTvSized()) && (
        <Button aria-haspopup="dialog" onClick={onPicture}>
          {t("picture.save")}
        </Button>
      )}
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
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="podium" tabIndex={0}>
        {steps.length ? (
          <Steps steps={steps} />
        ) : (
          <Fit class="podium__all" of={standings.length}>
            <Portraits people={standings} />
          </Fit>
        )}
        <ul class="podium__awards">
          {awards.map((award) => (
            <Award key={award.kind} award={award} />
          ))}
        </ul>
      </div>
    </Theatre>
  );
}

function Award({ award }: { award: AwardView }) {
  const { kind, players, clues, count } = award;
  const quoted = clues.filter(({ word }) => word);
  const isQuoted = quoted.length === players.length;
  const why = isQuoted ? t("award.best_clue.line", { count }) : reasonFor(award);
  return (
    <li class={`award ${isQuoted ? "award--quoted" : ""} ${quoted.length > 1 ? "award--shared" : ""}`}>
      <Character part={kind === "danger_magnet" ? "assassin" : kind} />
      <Fit class="award__text" of={why}>
        <b>{t(`award.${kind}`)}</b>
        {isQuoted ? (
          quoted.map(({ giver, word }) => (
            <p key={giver.player}>
              <q dir="auto">{capitals(word ?? "", language)}</q>{" "}
              <span class="award__giver">
                <Face of={giver} /> <bdi>{giver.name}</bdi>
              </span>
            </p>
          ))
        ) : (
          <p>
            {players.length === 1 && <Face of={award} />} <bdi>{namesOf(players)}</bdi>
          </p>
        )}
        <p class="award__why">{why}</p>
      </Fit>
    </li>
  );
}
