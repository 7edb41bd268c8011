import { useCallback } from "preact/hooks";
import { call, roomPath } from "shared/net/api";
import type { GamesView, GoodClueView, PastEveningView } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { gameOf } from "shared/room/game";
import { t } from "shared/text";
import { bestGroups, eveningName, resultOf } from "shared/text/evenings";
import { Failure, useLoading } from "shared/ui/loading";
import { type Closable, Opener, Sheet } from "shared/ui/Sheet";
import { draw, type Quote } from "./souvenir";

const MOST_CLUES = 3;

type Props = Pick<PastEveningView, "number" | "began" | "standings" | "awards">;

export function SavePicture(evening: Props) {
  return (
    <Opener label={t("picture.save")}>{(close) => <PictureSheet {...evening} onClose={close} />}</Opener>
  );
}

export function PictureSheet({ number, began, standings, awards, onClose }: Props & Closable) {
  const { view, token, games } = useRoom();
  const make = useCallback(async () => {
    const quote = async ({ giver, game, line }: GoodClueView) => {
      const [past] = (await call<GamesView>(roomPath(view.code, `/games?number=${game}`), { token })).games;
      const clue = past && gameOf(games, past.mode).story.clueAt?.(past, line);
      return clue && { giver: giver.name, ...clue };
    };
    const best = awards.find(({ clues }) => clues.length <= MOST_CLUES && clues.length > 0);
    const quotes = await Promise.all(best?.clues.map(quote) ?? []);
    const [winners] = bestGroups(standings);
    return draw({
      title: view.kept ?? t("podium"),
      date: eveningName({ number, began }),
      people: winners ?? standings,
      result: winners ? resultOf(winners) : t("podium.line"),
      heading: t("award.best_clue"),
      clues: quotes.filter((each): each is Quote => Boolean(each)),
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
