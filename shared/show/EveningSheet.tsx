import { useState } from "preact/hooks";
import type { PastGameView } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { comma, t } from "shared/text";
import { teamName } from "shared/text/wording";
import { Button, Fault } from "shared/ui/controls";
import { Face } from "shared/ui/Face";
import { Careful, type Closable, Sheet } from "shared/ui/Sheet";
import { OwnReplay } from "./Replay";
import { useGames } from "./useGames";

export function EveningSheet({ onClose }: Closable) {
  const { view, may, act } = useRoom();
  const { record, fault } = useGames();
  const [own, setOwn] = useState<number>();
  const forAll =
    may("run") && (view.phase === "lobby" || view.key_shown || (view.party && view.phase === "over"));
  const replay = (game: number) => (forAll ? act({ type: "replay", game }) : setOwn(game));
  const outcome = ({ result, rounds, winners, people }: PastGameView) => {
    if (rounds) return t("result.wins", { team: winners.map((id) => people[id]?.name).join(comma()) });
    const winner = result?.winner ?? "none";
    if (winner === "all" || winner === "none") return t(winner === "all" ? "result.won" : "result.lost");
    return t("result.wins", { team: teamName(winner, view) });
  };
  return (
    <Sheet title={t("evening")} onClose={onClose}>
      <Fault>{fault}</Fault>
      {record && !record.standings.length && <p>{t("evening.none")}</p>}
      <ol class="people">
        {record?.standings.map((each) => (
          <li key={each.player}>
            <div>
              <Face of={each} />
              <bdi class="people__name">{each.name}</bdi>
              <span class="hint">{t("evening.score", { wins: each.wins, count: each.games })}</span>
            </div>
          </li>
        ))}
      </ol>
      {may("run") && view.phase === "lobby" && Boolean(record?.standings.length) && (
        <Careful
          label={t("evening.end")}
          question={t("evening.end.question")}
          onYes={() => act({ type: "end_evening" })}
        />
      )}
      {Boolean(record?.games.length) && <h3>{t("evening.games")}</h3>}
      {record?.games.map((game) => (
        <Button key={game.number} onClick={() => replay(game.number)}>
          {t("replay.of", { number: game.number })}{" "}
          <small>
            {t(`mode.${game.mode}`)} · {outcome(game)}
          </small>
        </Button>
      ))}
      {own && <OwnReplay number={own} onClose={() => setOwn(undefined)} />}
    </Sheet>
  );
}
