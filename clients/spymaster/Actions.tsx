import { AfterTeamGame } from "clients/teams/AfterTeamGame";
import { isForChildren } from "clients/teams/family/children";
import { Confirm, GuessBar, Thumbnail } from "clients/teams/GuessBar";
import { TurnHourglass } from "clients/teams/Hourglass";
import type { ClueView, GameView, RulingView, Team } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { useVerdict } from "shared/room/useVerdict";
import { t } from "shared/text";
import { clueWords, spymasterName } from "shared/text/wording";
import { Button } from "shared/ui/controls";
import { Opener, Sheet } from "shared/ui/Sheet";
import { ClueForm } from "./ClueForm";
import { SpokenClue } from "./SpokenClue";
import type { Draft } from "./useDeskState";

interface Props {
  game: GameView;
  sides: Team[];
  card: number | null;
  /** Whether the next clue can be drafted, although it is not its turn. */
  ahead: boolean;
  draft: Draft;
  onDraft: (change: Partial<Draft>) => void;
}

/** What a spymaster can do at this moment. */
export function Actions({ game, sides, card, ahead, ...typing }: Props) {
  const { view, passed, act } = useRoom();
  const { desk, asked } = view;
  if (!desk) return <AfterTeamGame />;
  // The question stands where the clue form would.
  if (view.undo?.length) return null;
  if (asked) return <Conferring game={game} asked={asked} answering={desk.may_answer} />;
  if (desk.coverable.length) return <CoverBar game={game} card={card} />;
  if (desk.highest_number !== null && passed && isForChildren(view))
    return <SpokenClue highest={desk.highest_number} {...typing} />;
  const giving = desk.highest_number !== null;
  const rulings = (
    <>
      {desk.may_withdraw && (
        <Button look="quiet" onClick={() => act({ type: "withdraw" })}>
          {t("clue.withdraw")}
        </Button>
      )}
      {desk.rulings.length > 0 && <Challenge rulings={desk.rulings} />}
    </>
  );
  // One form for thinking ahead and for giving, so that the keyboard stays when the turn comes.
  return (
    <>
      {(giving || ahead) && <ClueForm highest={desk.highest_number} mayAsk={desk.may_ask} {...typing} />}
      {sides.length > 0 && rulings}
      {sides.length > 0 && <GuessBar game={game} sides={sides} card={card} />}
      {!giving && !sides.length && (
        <div class="row">
          {rulings}
          {!(desk.may_withdraw || desk.rulings.length) && <p class="waiting">{t("wait.spymaster")}</p>}
          <TurnHourglass game={game} />
        </div>
      )}
    </>
  );
}

function Conferring({ game, asked, answering }: { game: GameView; asked: ClueView; answering: boolean }) {
  const { view, act } = useRoom();
  const verdict = useVerdict((answering && asked.word) || "");
  const partner = answering ? game.turn : (game.waiting?.teams[0] ?? game.turn);
  const details = { clue: clueWords(asked, game), name: spymasterName(partner, view) };
  return (
    <div class="request">
      <p role="status">
        {t(answering ? "ask.question" : "ask.waiting", details)}{" "}
        {verdict && t("ask.referee", { reason: verdict.reason })}
      </p>
      {answering ? (
        <div class="row">
          <Button onClick={() => act({ type: "answer", allow: false })}>{t("ask.refuse")}</Button>
          <Button onClick={() => act({ type: "answer", allow: true })}>{t("ask.allow")}</Button>
        </div>
      ) : (
        <Button onClick={() => act({ type: "withdraw" })}>{t("clue.withdraw")}</Button>
      )}
    </div>
  );
}

function Challenge({ rulings }: { rulings: RulingView[] }) {
  const { act } = useRoom();
  return (
    <Opener look="quiet" label={t("challenge")}>
      {(close) => (
        <Sheet title={t("challenge")} onClose={close}>
          {rulings.map(({ ruling, outcome }) => (
            <Button key={ruling} onClick={() => act({ type: "challenge", ruling })}>
              {t(`challenge.${outcome}`)} <small>{t(`challenge.${outcome}.line`)}</small>
            </Button>
          ))}
        </Sheet>
      )}
    </Opener>
  );
}

function CoverBar({ game, card }: { game: GameView; card: number | null }) {
  const { view, act } = useRoom();
  return (
    <>
      <p class="hint">{t(view.mode.rival ? "cover.rival" : "cover.own")}</p>
      <div class="row guess-bar">
        <Thumbnail game={game} card={card} />
        <Confirm
          game={game}
          label={(word) => t("cover", { word })}
          card={card}
          onConfirm={(chosen) => act({ type: "cover", card: chosen })}
        />
        {view.mode.may_decline_cover && (
          <Button onClick={() => act({ type: "cover", card: null })}>{t("cover.decline")}</Button>
        )}
      </div>
    </>
  );
}
