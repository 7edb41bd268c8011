import { PersonRow } from "clients/players/PersonSheet";
import { ReportSheet } from "clients/school/Report";
import { OwnReplay } from "clients/shows/Replay";
import { useState } from "preact/hooks";
import { call, roomPath } from "shared/net/api";
import type { AwardView, PastEveningView, PastGameView, StandingView } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { useTokenFor } from "shared/room/usePower";
import { useGames } from "shared/room/useRecord";
import { capitals, comma, language, t } from "shared/text";
import { teamName } from "shared/text/wording";
import { useAttempt } from "shared/ui/alerts";
import { Button, Fault } from "shared/ui/controls";
import { Careful, Opener } from "shared/ui/Sheet";
import { PastClues, writtenIn } from "./PastClues";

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
            <b>{t(`award.${award.kind}`)}</b> <bdi>{namesOf(award.players)}</bdi> <i>{reasonFor(award)}</i>
          </li>
        ))}
      </ul>
      {games > 0 && <Games first={first_game} before={first_game + games} />}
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
      {standings.map((each) => (
        <PersonRow key={each.player} person={each}>
          <span class="hint">{t("evening.score", { wins: each.wins, count: each.games })}</span>
        </PersonRow>
      ))}
    </ol>
  );
}

/** The server gives them a page at a time. */
function Games({ first, before }: { first: number; before: number }) {
  const { view } = useRoom();
  const { record, fault } = useGames(`before=${before}`);
  const [replay, playing] = useReplay();
  const amends = useTokenFor("amend");
  const [more, setMore] = useState(false);
  const games = record?.games.filter(({ number }) => number >= first) ?? [];
  const oldest = games[games.length - 1]?.number ?? first;
  const outcome = ({ result, winners, people }: PastGameView) => {
    const names = namesOf(winners.map((id) => people[id]));
    if (result?.winner === "red" || result?.winner === "blue")
      return `${teamName(result.winner, view)}: ${names}`;
    return winners.length ? t("result.wins", { team: names }) : t("result.lost");
  };
  return (
    <>
      <Fault>{fault}</Fault>
      {games.map((game) => (
        <div key={game.number} class="saved">
          <Button onClick={() => replay(game.number, 0)}>
            {t("replay.of", { number: game.number })}{" "}
            <small>
              {[timeOf(game.ended), t(`mode.${game.mode}`), outcome(game)].filter(Boolean).join(" · ")}
            </small>
          </Button>
          {amends && writtenIn(game).length > 0 && (
            <Opener label={t("strike")}>{(close) => <PastClues game={game} onClose={close} />}</Opener>
          )}
        </div>
      ))}
      {oldest > first && !more && <Button onClick={() => setMore(true)}>{t("scores.earlier")}</Button>}
      {more && <Games first={first} before={oldest} />}
      {playing}
    </>
  );
}

/** The table replays a game on every screen, where no other is running, and anybody else on their own. */
export function useReplay() {
  const { view, may, act } = useRoom();
  const [own, setOwn] = useState<{ number: number; from: number }>();
  const forAll =
    may("run") && (view.phase === "lobby" || view.key_shown || (view.party && view.phase === "over"));
  const replay = (game: number, line: number) =>
    forAll ? act({ type: "replay", game, line }) : setOwn({ number: game, from: line });
  return [replay, own && <OwnReplay {...own} onClose={() => setOwn(undefined)} />] as const;
}

export function namesOf(people: ({ name: string } | undefined)[]): string {
  return people.map((each) => each?.name).join(comma());
}

/** Where several have tied for the best clue, it was not one word. */
export function reasonFor({ kind, count, clue, players }: AwardView): string {
  return clue && players.length === 1
    ? t("award.best_clue.word", { count, word: capitals(clue, language) })
    : t(`award.${kind}.line`, { count });
}

export function dateOf(seconds: number): string {
  return new Date(1000 * seconds).toLocaleDateString(language, {
    day: "numeric",
    month: "long",
    year: "numeric",
  });
}

function timeOf(seconds: number | null): string {
  const shape = { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" } as const;
  return seconds ? new Date(1000 * seconds).toLocaleString(language, shape) : "";
}

export function eveningName({ number, began }: Pick<PastEveningView, "number" | "began">): string {
  return [t("evening.number", { number }), began && dateOf(began)].filter(Boolean).join(" · ");
}
