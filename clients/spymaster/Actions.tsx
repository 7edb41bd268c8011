import { useState } from "preact/hooks";
import { Confirm, GuessBar } from "shared/board/GuessBar";
import { HistorySheet } from "shared/board/History";
import { type ClueView, type GameView, other, type Team } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { useChange } from "shared/room/hooks";
import { NextGame } from "shared/table/NextGame";
import { t } from "shared/text";
import { cardWord, clueWords, spymasterName } from "shared/text/wording";
import { Button } from "shared/ui/controls";
import { Opener, Sheet } from "shared/ui/Sheet";
import { ClueForm } from "./ClueForm";

interface Props {
  game: GameView;
  seat: Team;
  sides: Team[];
  card: number | null;
}

/** What a spymaster can do at this moment. */
export function Actions({ game, seat, sides, card }: Props) {
  const { view, act } = useRoom();
  // Kept here, so that a clue that is withdrawn or turned down comes back to be mended.
  const [word, setWord] = useState("");
  const stands = view.phase === "guess" ? !game.clue_is_fresh : game.turn !== seat || view.phase !== "clue";
  useChange(stands, () => stands && setWord(""));
  const mine = game.turn === seat;
  const waiting = <p class="waiting">{t("wait.spymaster")}</p>;

  if (game.result) {
    return (
      <div class="row">
        <Opener label={t("history")}>{(close) => <HistorySheet onClose={close} />}</Opener>
        {!view.key_shown && <Button onClick={() => act({ type: "show_key" })}>{t("key.show")}</Button>}
        <NextGame />
      </div>
    );
  }
  if (view.asked) return <Conferring game={game} asked={view.asked} mine={mine} />;
  if (view.phase === "clue")
    return mine ? <ClueForm game={game} seat={seat} word={word} onWord={setWord} /> : waiting;
  if (view.phase === "penalty") return mine ? <CoverBar game={game} card={card} /> : waiting;
  return (
    <>
      {game.clue_is_fresh && (mine ? <Withdraw /> : <Challenge />)}
      {sides.length ? <GuessBar game={game} sides={sides} card={card} /> : waiting}
    </>
  );
}

function Withdraw() {
  const { act } = useRoom();
  return (
    <Button look="quiet" onClick={() => act({ type: "withdraw" })}>
      {t("clue.withdraw")}
    </Button>
  );
}

function Conferring({ game, asked, mine }: { game: GameView; asked: ClueView; mine: boolean }) {
  const { view, act } = useRoom();
  const details = {
    clue: clueWords(asked, game),
    name: spymasterName(mine ? other(game.turn) : game.turn, view),
  };
  return (
    <div class="request">
      <p role="status">{t(mine ? "ask.waiting" : "ask.question", details)}</p>
      {mine ? (
        <Button onClick={() => act({ type: "withdraw" })}>{t("clue.withdraw")}</Button>
      ) : (
        <div class="row">
          <Button onClick={() => act({ type: "answer", allow: false })}>{t("ask.refuse")}</Button>
          <Button onClick={() => act({ type: "answer", allow: true })}>{t("ask.allow")}</Button>
        </div>
      )}
    </div>
  );
}

function Challenge() {
  const { view, act } = useRoom();
  return (
    <Opener look="quiet" label={t("challenge")}>
      {(close) => (
        <Sheet title={t("challenge")} onClose={close}>
          {view.mode.rulings.map((ruling) => {
            const outcome = view.mode.opposed ? ruling : "token";
            return (
              <Button key={ruling} onClick={() => act({ type: "challenge", ruling })}>
                {t(`challenge.${outcome}`)} <small>{t(`challenge.${outcome}.line`)}</small>
              </Button>
            );
          })}
        </Sheet>
      )}
    </Opener>
  );
}

function CoverBar({ game, card }: { game: GameView; card: number | null }) {
  const { view, act } = useRoom();
  const optional = view.mode.may_decline_cover;
  return (
    <>
      <p class="hint">{t(optional ? "cover.own" : "cover.rival")}</p>
      <div class="row guess-bar">
        <Confirm
          label={t("cover", { word: card === null ? "" : cardWord(game, card) })}
          card={card}
          onConfirm={(chosen) => act({ type: "cover", card: chosen })}
        />
        {optional && <Button onClick={() => act({ type: "cover", card: null })}>{t("cover.decline")}</Button>}
      </div>
    </>
  );
}
