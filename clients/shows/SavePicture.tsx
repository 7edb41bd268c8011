import { useCallback } from "preact/hooks";
import { call, roomPath } from "shared/net/api";
import type { AwardView, GamesView, PastEveningView, PastGameView } from "shared/protocol";
import { useRoom } from "shared/room/context";
import type { Game } from "shared/room/game";
import { gameOf } from "shared/room/game";
import { t } from "shared/text";
import { eveningName } from "shared/text/evenings";
import { Failure, useLoading } from "shared/ui/loading";
import { type Closable, Opener, Sheet } from "shared/ui/Sheet";
import { draw, type Souvenir } from "./souvenir";

type Props = Pick<PastEveningView, "number" | "began" | "standings" | "awards">;

export function SavePicture(evening: Props) {
  return (
    <Opener label={t("picture.save")}>{(close) => <PictureSheet {...evening} onClose={close} />}</Opener>
  );
}

function PictureSheet({ number, began, standings, awards, onClose }: Props & Closable) {
  const { view, token, games } = useRoom();
  const make = useCallback(async () => {
    const best = awards.find(({ game }) => game !== null);
    const record =
      best && (await call<GamesView>(roomPath(view.code, `/games?number=${best.game}`), { token }));
    const wins = standings[0]?.wins ?? 0;
    return draw({
      title: view.kept ?? t("podium"),
      date: eveningName({ number, began }),
      people: standings.filter((each) => each.wins === wins),
      result: wins ? t("wins", { count: wins }) : t("podium.line"),
      clue: best && record?.games[0] && bestClue(best, record.games[0], games),
    });
  }, []);
  const picture = useLoading(make);
  return (
    <Sheet title={t("picture.save")} onClose={onClose}>
      <Failure of={picture} />
      {picture.answer && (
        <>
          <img class="souvenir" src={picture.answer} alt={eveningName({ number, began })} />
          <a
            class="button button--primary"
            href={picture.answer}
            download={`spyroom-${view.code}-${number}.png`}
          >
            {t("save")}
          </a>
          <p class="hint">{t("picture.hold")}</p>
        </>
      )}
    </Sheet>
  );
}

function bestClue({ name, line }: AwardView, past: PastGameView, games: Game[]): Souvenir["clue"] {
  const clue = gameOf(games, past.mode).story.clueAt?.(past, line ?? 0);
  return clue && { heading: `${t("award.best_clue")} · ${name}`, ...clue };
}
