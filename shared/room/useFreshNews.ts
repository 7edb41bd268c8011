import { useEffect, useState } from "preact/hooks";
import { teamKnown } from "shared/device/teamKnown";
import type { AnnouncementView, CardView, PlayerView, View } from "shared/protocol";
import { t } from "shared/text";
import { newsWords, teamName } from "shared/text/wording";

const SHOWN_SECONDS = 9;
// A request has a notice of its own.
const ASKED = /^(seat|lead|undo|comeback)_asked/;
const OF_A_GAME =
  /^(game_dealt|seat_(opened|emptied)|clue_|token_|cover_|undo|time_|no_majority|hourglass_|rules_|clock_|side_|key_|player_(joined|left)|team_changed)/;
const OF_A_MOVE = /^(game_dealt|clue_(?!struck)|token_|cover_|undo|time_|no_majority)/;
const OF_TEAMS = /^(seat_|pin_|team)/;

/** Something that happened to this device's player alone. */
export interface Notice {
  text: string;
  read?: boolean;
}

/** One line: what is this player's own until they have read it, and otherwise what has only just happened. */
export function useFreshNews(
  view: View,
  cards: CardView[] | undefined,
  me: PlayerView | undefined,
  notice: Notice | undefined,
  now: number,
): string | undefined {
  const { code, phase, mode } = view;
  const [, redraw] = useState<object>();
  const knownTeam = teamKnown.useKept(code).team;
  useEffect(() => {
    if (me && !knownTeam) teamKnown.amend(code, { team: me.team });
  }, [me?.id]);
  useEffect(() => me && whenRead(() => teamKnown.amend(code, { team: me.team })), [me?.team]);
  useEffect(() => notice && whenRead(() => redraw(Object.assign(notice, { read: true }))), [notice]);

  const belongs = ({ kind }: AnnouncementView) =>
    !ASKED.test(kind) &&
    (phase !== "lobby" || !OF_A_GAME.test(kind)) &&
    (mode.seats.length > 0 || !OF_TEAMS.test(kind));
  const last = view.announcements.filter(belongs).pop();
  const newest = last && (last.step === view.step || !OF_A_MOVE.test(last.kind)) ? last : undefined;
  // A room that was stored under a later date has news from the future.
  const age = newest && newest.at <= now + 1 ? now - newest.at : SHOWN_SECONDS;
  useEffect(() => {
    if (age >= SHOWN_SECONDS) return;
    const fading = setTimeout(() => redraw({}), 1000 * (SHOWN_SECONDS - age));
    return () => clearTimeout(fading);
  });

  if (notice && !notice.read) return notice.text;
  if (me && knownTeam && knownTeam !== me.team && phase === "lobby" && mode.seats.length > 0)
    return t("you.moved", { team: teamName(me.team, view) });
  return newest && age < SHOWN_SECONDS ? newsWords(newest, view, cards) : undefined;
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
    }, 1000 * SHOWN_SECONDS);
  };
  document.addEventListener("visibilitychange", wait);
  wait();
  return stop;
}
