import { type ComponentChildren, createContext } from "preact";
import { useContext, useEffect, useMemo, useReducer, useRef } from "preact/hooks";
import { pages } from "shared/device/address";
import { isTvSized } from "shared/device/screen";
import { remember } from "shared/device/storage";
import { visits } from "shared/device/visits";
import type { Refusal } from "shared/net/api";
import { Connection, type Sight } from "shared/net/connection";
import { isPassed, tokens } from "shared/net/tokens";
import type { Command, Mode, Move, PlayerView, Power, View, You } from "shared/protocol";
import { language, t } from "shared/text";
import { isClass } from "shared/text/wording";
import { alert } from "shared/ui/alerts";
import { LinkButton } from "shared/ui/controls";
import { Panel } from "shared/ui/Panel";
import type { Game } from "./game";
import { gameOf } from "./game";
import { useBreath } from "./useBreath";
import { type Notice, useFreshNews } from "./useFreshNews";

export interface Room {
  /** What to draw, which lags behind `latest` while the card `turning` is about to turn over. */
  view: View;
  latest: View;
  turning: number | null;
  /** Who the server says that this screen is. */
  you: You;
  me: PlayerView | undefined;
  token: string | null;
  /** Whether `you` is this token's, and not yet that of the one before. */
  current: boolean;
  /** The whole table plays on this one device. */
  passed: boolean;
  may(power: Power): boolean;
  /** The newest announcement or notice, in words. */
  freshNews: string | undefined;
  /** Why this device lost its last token. */
  notice: string | undefined;
  /** Why the view may be out of date. */
  trouble: string | undefined;
  /** Sends a move, shows its refusal if there is one, and says whether it was made. */
  act(move: Move, report?: (refusal: Refusal) => void): Promise<boolean>;
  now(): number;
  games: Game[];
}

export const RoomContext = createContext<Room | null>(null);

export function useRoom(): Room {
  return useContext(RoomContext) as Room;
}

/** The game that is chosen, or that has this mode. */
export function useGame(mode?: Mode): Game {
  const { view, games } = useRoom();
  return gameOf(games, mode ?? view.settings.mode);
}

interface Props {
  games: Game[];
  code: string;
  token: string | null;
  /** Whether it shows the room, and not just a form for getting in. */
  watching: boolean;
  notice: Notice | undefined;
  /** What to draw outside a private room. */
  door: ComponentChildren;
  onSignedOut: (why: string) => void;
  onShutOut: () => void;
  children: ComponentChildren;
}

/** Draws its children once the room has answered, and otherwise says what is wrong. */
export function InRoom({ code, token, watching, door, onSignedOut, onShutOut, ...rest }: Props) {
  const connection = useConnection(code, token, watching || token !== null);
  const { trouble, ended, given } = connection.link;
  const outside = (ended ?? trouble)?.code === "private";
  const signedOut = ended?.code === "bad_token";
  useEffect(() => {
    if (signedOut) onSignedOut(ended.message);
    else if (outside) onShutOut();
  }, [ended]);
  useEffect(() => {
    if (given) tokens.amend(code, { watcher: given });
  }, [given]);

  // The last token's screen stays up until the next one's comes, unless it could show a key.
  const last = useRef<Sight | null>(null);
  const sight = connection.link.sight ?? (ended || outside ? null : last.current);
  last.current = sight?.you.role === "spymaster" ? null : sight;

  if (outside) return <>{door}</>;
  if (ended && !signedOut) return <Ended code={code} reason={ended.message} />;
  if (sight) return <Present {...{ sight, token, connection }} {...rest} />;
  return (
    trouble && (
      <Panel title={trouble.code === "offline" ? t("net.connecting") : t("room", { code })}>
        <p>{trouble.code === "offline" ? t("net.unreachable") : trouble.message}</p>
      </Panel>
    )
  );
}

interface PresentProps extends Pick<Props, "games" | "token" | "notice" | "children"> {
  sight: Sight;
  connection: Connection;
}

function Present({ sight: { view: latest, you }, games, token, notice, connection, children }: PresentProps) {
  const sending = useRef(new Set<string>());
  const game = gameOf(games, latest.settings.mode);
  const turned = game.turning?.(latest);
  const { view, turning } = useBreath(latest, turned?.card, !you.player && isTvSized());
  // The next guess need not wait for a hit to be shown. After a miss it must be stale.
  const { step } = turned?.hit ? latest : view;
  const me = view.players.find(({ id }) => id === you.player);
  const freshNews = useFreshNews(view, game.cards?.(view), me, notice, connection.now());
  useEffect(() => {
    if (token || !tokens.read(view.code).former) remember("lastRoom", view.code);
    document.title = `${view.code} · Spyroom`;
  }, [token]);
  useEffect(
    () => visits.amend(view.code, { visited: Date.now(), kept: view.kept, isClass: isClass(view) }),
    [view.kept, isClass(view)],
  );

  const act = async (move: Move, report = ({ message }: Refusal) => alert(message)) => {
    const tap = JSON.stringify(move);
    if (sending.current.has(tap)) return false;
    sending.current.add(tap);
    try {
      await connection.send({ revision: view.revision, ...move, step } as Command);
      return true;
    } catch (error) {
      report(error as Refusal);
      return false;
    } finally {
      sending.current.delete(tap);
    }
  };
  const { trouble } = connection.link;
  const room: Room = {
    view,
    latest,
    turning,
    you,
    me,
    token,
    current: connection.link.sight !== null,
    passed: isPassed(view.code),
    may: (power) => you.may.includes(power),
    freshNews,
    notice: notice?.text,
    trouble: trouble?.code === "offline" ? t("net.lost") : trouble?.message,
    act,
    now: () => connection.now(),
    games,
  };
  return <RoomContext.Provider value={room}>{children}</RoomContext.Provider>;
}

function useConnection(code: string, token: string | null, watching: boolean): Connection {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const connection = useMemo(
    () => new Connection(code, token, () => redraw(null), watching),
    [code, token, watching],
  );
  const spoken = useRef(language);
  useEffect(() => {
    connection.start();
    return () => connection.stop();
  }, [connection]);
  useEffect(() => {
    if (spoken.current !== language) connection.dial();
    spoken.current = language;
  }, [language]);
  return connection;
}

function Ended({ code, reason }: { code: string; reason: string }) {
  return (
    <Panel title={t("ended.room", { code })}>
      <p>{reason}</p>
      <LinkButton look="primary" focused href={pages.home}>
        {t("ended.home")}
      </LinkButton>
    </Panel>
  );
}
