import { PersonRow } from "clients/players/PersonSheet";
import { ReportSheet } from "clients/school/Report";
import { OwnReplay } from "clients/shows/Replay";
import { useState } from "preact/hooks";
import { call, roomPath } from "shared/net/api";
import type { PastEveningView, PastGameView, StandingView } from "shared/protocol";
import { useGame, useRoom } from "shared/room/context";
import { useTokenFor } from "shared/room/usePower";
import { usePastGames } from "shared/room/useRecord";
import { language, t } from "shared/text";
import { bestFirst, reasonFor } from "shared/text/evenings";
import { namesOf, teamName } from "shared/text/wording";
import { useAttempt } from "shared/ui/alerts";
import { Button, Fault } from "shared/ui/controls";
import { Careful, Opener } from "shared/ui/Sheet";
import { More } from "./More";
import { PastClues } from "./PastClues";

const GAMES_AT_ONCE = 10;

/** One evening's standings, awards and games. */
export function Evening({ evening }: { evening: PastEveningView }) {
  const { view, may } = useRoom();
  const { series, standings, awards, first_game, games } = evening;
  const wins = (["red", "blue"] as const).map(
    (team) => `${teamName(team, view)}: ${t("wins", { count: series[team] ?? 0 })}`,
  );
  return (
    <>
      {Boolean(series.red || series.blue) && <p>{wins.join(" · ")}</p>}
      {may("read_report") && (view.settings.supervised || view.settings.code_names) && (
        <Opener label={t("report")}>
          {(close) => <ReportSheet evening={evening.number} onClose={close} />}
        </Opener>
      )}
      <Standings standings={standings} />
      <ul class="history">
        {awards.map((award) => (
          <li key={award.kind}>
            <b>{t(`award.${award.kind}`)}</b> <bdi>{namesOf(award.players)}</bdi>
            <p class="hint">{reasonFor(award)}</p>
          </li>
        ))}
      </ul>
      {games > 0 && <PastGames first={first_game} before={first_game + games} />}
    </>
  );
}

export function DeleteEvening({ number }: { number: number }) {
  const { view } = useRoom();
  const token = useTokenFor("supervise");
  const attempt = useAttempt();
  if (!token) return null;
  return (
    <Careful
      look="quiet"
      label={t("evening.delete")}
      question={t("evening.delete.question", { number })}
      onYes={() =>
        attempt(() => call(roomPath(view.code, `/evenings/${number}`), { token, method: "DELETE" }))
      }
    />
  );
}

export function Standings({ standings }: { standings: StandingView[] }) {
  return (
    <ol class="people">
      {bestFirst(standings).map((each) => (
        <PersonRow key={each.player} person={each}>
          <span class="hint">{t("evening.score", { wins: each.wins, count: each.games })}</span>
        </PersonRow>
      ))}
    </ol>
  );
}

/** The server gives them a page at a time. */
function PastGames({ first, before, focused }: { first: number; before: number; focused?: boolean }) {
  const { record, fault } = usePastGames(`before=${before}&limit=${Math.min(before - first, GAMES_AT_ONCE)}`);
  const [replay, playing] = useReplay();
  const games = record?.games.filter(({ number }) => number >= first) ?? [];
  const oldest = games[games.length - 1]?.number ?? first;
  return (
    <>
      <Fault>{fault}</Fault>
      {games.map((past, place) => (
        <PastGame
          key={past.number}
          past={past}
          focused={focused && !place}
          onReplay={() => replay(past.number, 0)}
        />
      ))}
      {oldest > first && (
        <More>
          <PastGames first={first} before={oldest} focused />
        </More>
      )}
      {playing}
    </>
  );
}

function PastGame({
  past,
  focused,
  onReplay,
}: {
  past: PastGameView;
  focused?: boolean;
  onReplay: () => void;
}) {
  const { view } = useRoom();
  const { tiles, story } = useGame(past.mode);
  const amends = useTokenFor("amend");
  const names = namesOf(past.winners.map((id) => past.people[id]));
  const outcome =
    story.outcome?.(past, view) ??
    (past.winners.length ? t("result.wins", { team: names }) : t("result.lost"));
  return (
    <div class="saved">
      <Button focused={focused} onClick={onReplay}>
        {t("replay.of", { number: past.number })}{" "}
        <small>{[timeOf(past.ended), tiles[past.mode]?.name(), outcome].filter(Boolean).join(" · ")}</small>
      </Button>
      {amends && Boolean(story.striking?.clues(past).length) && (
        <Opener label={t("strike")}>{(close) => <PastClues past={past} onClose={close} />}</Opener>
      )}
    </div>
  );
}

/** The table replays a game on every screen, where no other is running, and anybody else on their own. */
export function useReplay() {
  const { view, may, act } = useRoom();
  const [own, setOwn] = useState<{ number: number; from: number }>();
  const heldBack = useGame().holdsResultBack?.(view);
  const forAll = may("run") && (view.phase === "lobby" || (view.phase === "over" && !heldBack));
  const replay = (game: number, line: number) =>
    forAll ? act({ type: "replay", game, line }) : setOwn({ number: game, from: line });
  return [replay, own && <OwnReplay {...own} onClose={() => setOwn(undefined)} />] as const;
}

function timeOf(seconds: number | null): string {
  const shape = { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" } as const;
  return seconds ? new Date(1000 * seconds).toLocaleString(language, shape) : "";
}
