import { type ComponentChildren, createContext } from "preact";
import { useContext, useEffect, useMemo, useReducer, useRef } from "preact/hooks";
import { pages } from "shared/device/address";
import { remember } from "shared/device/storage";
import { Connection } from "shared/net/connection";
import type { AnnouncementView, Command, Move, PlayerView, Team, View } from "shared/protocol";
import { language, t } from "shared/text";
import { alert } from "shared/ui/alerts";
import { LinkButton } from "shared/ui/controls";
import { Panel } from "shared/ui/Panel";
import { useFreshNews } from "./useFreshNews";

/** Who a screen is in its room. */
export type Role =
  | { kind: "watcher"; token: null }
  | { kind: "host"; token: string }
  | { kind: "operative"; token: string; player: string }
  | { kind: "spymaster"; token: string; seat: Team };

export const WATCHER: Role = { kind: "watcher", token: null };

export interface Room {
  view: View;
  role: Role;
  token: string | null;
  me: PlayerView | undefined;
  runsTable: boolean;
  freshNews: AnnouncementView[];
  /** Sends a move, shows its refusal if there is one, and says whether it was made. */
  act(move: Move): Promise<boolean>;
  now(): number;
}

const RoomContext = createContext<Room | null>(null);

export function useRoom(): Room {
  return useContext(RoomContext) as Room;
}

interface Props {
  code: string;
  role: Role;
  /** The role's token has been revoked. */
  onSignedOut?: () => void;
  children: ComponentChildren;
}

/** Draws its children once the room has answered, and otherwise says what is wrong. */
export function InRoom({ code, role, onSignedOut, children }: Props) {
  const connection = useConnection(code, role.token);
  const { view, trouble, ended } = connection.link;
  const signedOut = ended?.code === "bad_token" && onSignedOut;

  useEffect(() => {
    if (signedOut) signedOut();
  }, [ended]);

  if (signedOut) return null;
  if (ended) return <Ended code={code} reason={ended.message} roomIsGone={ended.code !== "bad_token"} />;
  if (!view) {
    return (
      trouble && (
        <Panel title={t("net.connecting")}>
          <p>{t("net.unreachable")}</p>
        </Panel>
      )
    );
  }
  return (
    <Present view={view} role={role} connection={connection}>
      {children}
      <div role="status">
        {trouble && <p class="trouble">{trouble.code === "offline" ? t("net.lost") : trouble.message}</p>}
      </div>
    </Present>
  );
}

interface PresentProps extends Pick<Props, "role" | "children"> {
  view: View;
  connection: Connection;
}

function Present({ view, role, connection, children }: PresentProps) {
  const sending = useRef(new Set<string>());
  const freshNews = useFreshNews(view);
  useEffect(() => {
    remember("lastRoom", view.code);
    document.title = `${view.code} · Spyroom`;
  }, []);

  const act = async (move: Move) => {
    const tap = JSON.stringify(move);
    if (sending.current.has(tap)) return false;
    sending.current.add(tap);
    try {
      await connection.send({ ...move, step: view.step } as Command);
      return true;
    } catch (error) {
      alert((error as Error).message);
      return false;
    } finally {
      sending.current.delete(tap);
    }
  };
  const id =
    role.kind === "spymaster" ? view.seats[role.seat]?.player : role.kind === "operative" && role.player;
  const room: Room = {
    view,
    role,
    token: role.token,
    me: view.players.find((player) => player.id === id),
    runsTable: role.kind === "host" || role.kind === "spymaster",
    freshNews,
    act,
    now: () => connection.now(),
  };
  return <RoomContext.Provider value={room}>{children}</RoomContext.Provider>;
}

function useConnection(code: string, token: string | null): Connection {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const connection = useMemo(() => new Connection(code, token, () => redraw(null)), [code, token]);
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

function Ended({ code, reason, roomIsGone }: { code: string; reason: string; roomIsGone: boolean }) {
  return (
    <Panel title={t(roomIsGone ? "ended.room" : "ended.player", { code })}>
      <p>{reason}</p>
      <LinkButton look="primary" focused href={roomIsGone ? pages.home : pages.roles(code)}>
        {t(roomIsGone ? "ended.home" : "ended.rejoin")}
      </LinkButton>
    </Panel>
  );
}
