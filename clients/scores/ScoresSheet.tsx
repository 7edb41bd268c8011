import { SavePicture } from "clients/shows/SavePicture";
import { Fragment } from "preact";
import { useState } from "preact/hooks";
import type { EveningsView, PastEveningView } from "shared/protocol";
import { useGame, useRoom } from "shared/room/context";
import { useEvenings } from "shared/room/useRecord";
import { capitals, language, t } from "shared/text";
import { eveningName } from "shared/text/evenings";
import { newsWords } from "shared/text/wording";
import { Button, Fault } from "shared/ui/controls";
import { Face } from "shared/ui/Face";
import { Careful, type Closable, Opener, Sheet } from "shared/ui/Sheet";
import { DeleteEvening, Evening, Standings, useReplay } from "./Evening";

const PAGES = ["tonight", "earlier", "ever"] as const;

/** All that a room counts, on one page. */
export function ScoresSheet({ onClose }: Closable) {
  const { record, fault } = useEvenings();
  const [chosen, setPage] = useState<(typeof PAGES)[number]>("tonight");
  const earlier = record?.evenings.filter(({ open }) => !open) ?? [];
  const hasMore = { tonight: true, earlier: earlier.length > 0, ever: Boolean(record?.all_time.length) };
  // Its last evening may have been deleted.
  const page = hasMore[chosen] ? chosen : "tonight";
  return (
    <Sheet title={t("scores")} onClose={onClose}>
      {hasMore.ever && (
        <div class="wrap">
          {PAGES.filter((each) => hasMore[each]).map((each) => (
            <Button key={each} aria-pressed={each === page} onClick={() => setPage(each)}>
              {t(`scores.${each}`)}
            </Button>
          ))}
        </div>
      )}
      <Fault>{fault}</Fault>
      {page === "tonight" && (
        <Tonight evening={record?.evenings.find(({ open }) => open)} loaded={Boolean(record)} />
      )}
      {page === "earlier" && earlier.map((evening) => <Earlier key={evening.number} evening={evening} />)}
      {page === "ever" && record && <AllTime record={record} />}
    </Sheet>
  );
}

function Tonight({ evening, loaded }: { evening: PastEveningView | undefined; loaded: boolean }) {
  const { view, may, act } = useRoom();
  const { Tonight: Around = Fragment, cards } = useGame();
  return (
    <>
      <Around>
        {loaded && !evening && <p>{t("evening.none")}</p>}
        {evening && <Evening evening={evening} />}
      </Around>
      {may("run") && evening && view.phase === "lobby" && (
        <Careful
          label={t("evening.end")}
          question={t("evening.end.question")}
          onYes={() => act({ type: "end_evening" })}
        />
      )}
      {view.announcements.length > 0 && <h3>{t("history.news")}</h3>}
      <ol class="history">
        {[...view.announcements].reverse().map((news) => (
          <li key={news.id}>{newsWords(news, view, cards?.(view))}</li>
        ))}
      </ol>
      {evening && <DeleteEvening number={evening.number} />}
    </>
  );
}

function Earlier({ evening }: { evening: PastEveningView }) {
  return (
    <Opener label={eveningName(evening)}>
      {(close) => (
        <Sheet title={eveningName(evening)} onClose={close}>
          <Evening evening={evening} />
          <SavePicture {...evening} />
          <DeleteEvening number={evening.number} />
        </Sheet>
      )}
    </Opener>
  );
}

function AllTime({ record: { all_time, pairs, best_clues } }: { record: EveningsView }) {
  const [replay, playing] = useReplay();
  return (
    <>
      <Standings standings={all_time} />
      {pairs.length > 0 && <h3>{t("scores.pairs")}</h3>}
      <ol class="history">
        {pairs.map(({ giver, finder, found, tried }) => (
          <li key={giver.player + finder.player}>
            <Face of={giver} />
            <Face of={finder} /> {t("scores.pair", { giver: giver.name, finder: finder.name, found, tried })}
          </li>
        ))}
      </ol>
      {best_clues.length > 0 && <h3>{t("scores.clues")}</h3>}
      {best_clues.map(({ giver, word, count, game, line }) => (
        <Button key={`${game} ${line}`} onClick={() => replay(game, line)}>
          {word
            ? t("award.best_clue.word", { count, word: capitals(word, language) })
            : t("award.best_clue.line", { count })}{" "}
          <small>{giver.name}</small>
        </Button>
      ))}
      {playing}
    </>
  );
}
