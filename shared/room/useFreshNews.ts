import { useEffect, useState } from "preact/hooks";
import { newsRead } from "shared/device/newsRead";
import type { AnnouncementView, CardView, PlayerView, View } from "shared/protocol";
import { t } from "shared/text";
import { lastNews, newsWords, teamName } from "shared/text/wording";

const SHOWN_MS = 9000;
const AT_ONCE = 2;
// A request has a notice of its own.
const ASKED = /^(seat|lead|undo|comeback)_asked/;
const OF_A_GAME =
  /^(game_dealt|seat_opened|clue_|token_|cover_|undo|time_|no_majority|hourglass_|rules_|clock_|side_|key_|player_(joined|left)|team_changed)/;

/** Something that happened to this device's player alone. */
export interface Notice {
  text: string;
  read?: boolean;
}

/** What has not yet been up long enough to read, also if it happened while this device slept. */
export function useFreshNews(
  view: View,
  cards: CardView[] | undefined,
  me: PlayerView | undefined,
  notice: Notice | undefined,
): string[] {
  const { code } = view;
  const newest = lastNews(view)?.id ?? 0;
  const [heard, setHeard] = useState(() => Math.min(newsRead.read(code).heard ?? newest, newest));
  const [, setRead] = useState<Notice>();
  const knownTeam = newsRead.useKept(code).team;
  useEffect(() => {
    if (newsRead.read(code).heard === undefined) newsRead.amend(code, { heard });
    if (me && !knownTeam) newsRead.amend(code, { team: me.team });
  }, [me?.id]);
  useEffect(() => {
    // Not called off by the next announcement, so that each has its own time.
    whenRead(() => {
      setHeard((before) => Math.max(before, newest));
      if (newest) newsRead.amend(code, { heard: newest });
    });
  }, [newest]);
  useEffect(() => me && whenRead(() => newsRead.amend(code, { team: me.team })), [me?.team]);
  useEffect(() => notice && whenRead(() => setRead(Object.assign(notice, { read: true }))), [notice]);

  const moved =
    me && knownTeam && knownTeam !== me.team && view.phase === "lobby" && view.mode.seats.length > 0;
  if (notice && !notice.read) return [notice.text];
  const belongs = ({ kind }: AnnouncementView) =>
    !ASKED.test(kind) && (view.phase !== "lobby" || !OF_A_GAME.test(kind));
  const lines = view.announcements
    .filter((news) => news.id > heard && belongs(news))
    .map((news) => newsWords(news, view, cards));
  if (moved) lines.push(t("you.moved", { team: teamName(me.team, view) }));
  return lines.filter((line, place) => lines.lastIndexOf(line) === place).slice(-AT_ONCE);
}

/** Time counts only while somebody could be looking. Gives the way to call it off. */
function whenRead(then: () => void): () => void {
  let timer = 0;
  const stop = () => {
    clearTimeout(timer);
    document.removeEventListener("visibilitychange", wait);
  };
  const wait = () => {
    clearTimeout(timer);
    if (document.hidden) return;
    timer = setTimeout(() => {
      stop();
      then();
    }, SHOWN_MS);
  };
  document.addEventListener("visibilitychange", wait);
  wait();
  return stop;
}
