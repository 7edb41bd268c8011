import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Refusal } from "shared/net/api";
import { randomPin, sitOnOwnPhone } from "shared/net/identity";
import { tokens } from "shared/net/tokens";
import type { Team } from "shared/protocol";
import { useAttempt } from "shared/ui/alerts";
import { useRoom } from "./context";

/** A seat that is about to be taken or opened, and by whom if that is known. */
export interface Sitting {
  team: Team;
  player?: string;
  /** The seat is opened only to ask for an undo. */
  undo?: boolean;
}

/** The ways from one of a room's screens to another. */
export interface Doors {
  sit(sitting: Sitting | undefined): void;
  join(): void;
  watch(): void;
}

export const DoorsContext = createContext<Doors | null>(null);

export function useDoors(): Doors {
  return useContext(DoorsContext) as Doors;
}

/** Seats this phone's own player: with a PIN that it remembers or makes, unless the seat has another. */
export function useSitDown(): (team: Team) => void {
  const { view, me } = useRoom();
  const { sit } = useDoors();
  const attempt = useAttempt();
  return (team) => {
    const seat = view.seats[team];
    // Kept before it is sent, in case the answer is lost.
    if (me && !seat?.has_pin && !tokens.read(view.code).pin) tokens.amend(view.code, { pin: randomPin() });
    const { pin } = tokens.read(view.code);
    const ask = () => sit({ team, player: me?.id });
    if (!(me && pin) || (seat?.has_pin && !seat.player)) return ask();
    attempt(() =>
      sitOnOwnPhone(view, team, { pin, as: me.id }).catch((refusal: Refusal) => {
        if (refusal.code !== "wrong_pin") throw refusal;
        tokens.amend(view.code, { pin: undefined });
        ask();
      }),
    );
  };
}
