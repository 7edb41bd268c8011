import { later } from "clients/later";
import { useGame, useRoom } from "shared/room/context";
import { t } from "shared/text";
import { nextGivers } from "shared/text/wording";
import { Button } from "shared/ui/controls";
import { Icon } from "shared/ui/Icon";
import { Careful, Opener } from "shared/ui/Sheet";
import { useDeal } from "./useDeal";

const OwnReplay = later("OwnReplay");

interface Props {
  /** Otherwise the replay comes first, until it has shown the key. */
  eager?: boolean;
  /** In place of the same again. */
  next?: { mission: string; label: string; line: string | undefined };
}

/** The buttons once a game is over. */
export function AfterGame({ eager, next }: Props) {
  const { view, may, act } = useRoom();
  const { deal, asking } = useDeal({ type: "play_again", mission: next?.mission });
  const shown = !useGame().holdsResultBack?.(view);
  if (!may("run")) {
    return shown && view.games_played ? (
      <Opener label={t("replay")}>
        {(close) => <OwnReplay number={view.games_played} onClose={close} />}
      </Opener>
    ) : (
      <p class="waiting">{t("scores.waits")}</p>
    );
  }
  const givers = nextGivers(view);
  return (
    <div class="after-game">
      <Button look={shown || eager ? "plain" : "primary"} onClick={() => act({ type: "replay" })}>
        {t("replay")}
      </Button>
      <Button
        look={shown || eager ? "primary" : "plain"}
        disabled={view.mode.seats.length > 0 && !givers}
        onClick={deal}
      >
        {!next && <Icon name="again" />} {next?.label ?? t("next.again")}{" "}
        <small>{next ? next.line : givers}</small>
      </Button>
      <Button look="quiet" onClick={() => act({ type: "next_game", keep_spymasters: view.mode.seats_guess })}>
        {t("next.change")}
      </Button>
      <Careful
        look="quiet"
        label={t("evening.end")}
        question={t("evening.end.question")}
        onYes={() => act({ type: "end_evening" })}
      />
      {asking}
    </div>
  );
}
