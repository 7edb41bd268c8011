import { SavePicture } from "clients/shows/SavePicture";
import { Fragment } from "preact";
import { useState } from "preact/hooks";
import type { PastEveningView } from "shared/protocol";
import { useGame, useRoom } from "shared/room/context";
import { useEvenings } from "shared/room/useRecord";
import { capitals, language, t } from "shared/text";
import { eveningName } from "shared/text/evenings";
import { newsWords } from "shared/text/wording";
import { Button, Fault } from "shared/ui/controls";
import { Face } from "shared/ui/Face";
import { Careful, type Closable, Opener, Sheet } from "shared/ui/Sheet";
import { DeleteEvening, Evening, Standings, useReplay } from "./Evening";
import { More } from "./More";

const PAGES = ["tonight", "earlier", "ever"] as const;
const EVENINGS_AT_ONCE = 10;

/** All that a room counts, on one page. */
export function ScoresSheet({ onClose }: Closable) {
  // Tonight, and whether there has been any other.
  const { record, fault } = useEvenings("limit=2&totals=none");
  const [chosen, setPage] = useState<(typeof PAGES)[number]>("tonight");
  const latest = record?.evenings ?? [];
  const earlier = latest.find(({ open }) => !open);
  const hasMore = { tonight: true, earlier: Boolean(earlier), ever: latest.length > 0 };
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
      {page === "tonight" && <Tonight evening={latest.find(({ open }) => open)} loaded={Boolean(record)} />}
      {page === "earlier" && earlier && <EarlierEvenings before={earlier.number + 1} />}
      {page === "ever" && <AllTime />}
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

function EarlierEvenings({ before, focused }: { before: number; focused?: boolean }) {
  const { record, fault } = useEvenings(`before=${before}&limit=${EVENINGS_AT_ONCE + 1}&totals=none`);
  const evenings = record?.evenings ?? [];
  const next = evenings[EVENINGS_AT_ONCE];
  return (
    <>
      <Fault>{fault}</Fault>
      {evenings.slice(0, EVENINGS_AT_ONCE).map((evening, place) => (
        <Earlier key={evening.number} evening={evening} focused={focused && !place} />
      ))}
      {next && (
        <More>
          <EarlierEvenings before={next.number + 1} focused />
        </More>
      )}
    </>
  );
}

function Earlier({ evening, focused }: { evening: PastEveningView; focused?: boolean }) {
  return (
    <Opener label={eveningName(evening)} focused={focused}>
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

function AllTime() {
  // Pupils of earlier classes are forgotten, and would be so many strangers under the same code names.
  const { record, fault } = useEvenings("limit=0&totals=remembered");
  const { all_time = [], pairs = [], best_clues = [] } = record ?? {};
  const [replay, playing] = useReplay();
  return (
    <>
      <Fault>{fault}</Fault>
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
