import { readWish } from "shared/device/address";
import { isTvSized } from "shared/device/screen";
import type { Showing } from "shared/net/tokens";
import { isPassed, seatToken, tokens } from "shared/net/tokens";
import type { Sitting } from "shared/room/doors";

/** What a device is doing in a room while it is nobody's phone, and what it goes back to from a seat. */
type Standing = "joining" | "watching";

/** Where a visit is. Who the device is there is for the server to say. */
export type Place =
  | { name: Standing }
  | { name: "sitting down"; sitting: Sitting; back: Standing }
  /** A seat is open on a device that is not its holder's. Its token is never stored, so no reload finds the key. */
  | { name: "lent"; token: string; sitting?: Sitting; back: Standing };

export type Step =
  | { to: Standing }
  | { to: "sit"; sitting: Sitting | undefined }
  | { to: "lend"; token: string }
  | { to: "lose the seat" }
  | { to: "hand back" };

export function after(place: Place, step: Step): Place {
  const back = standing(place);
  switch (step.to) {
    case "joining":
    case "watching":
      return "back" in place ? { ...place, back: step.to } : { name: step.to };
    case "sit":
      return place.name === "lent" ? { ...place, sitting: step.sitting } : unlent(back, step.sitting);
    case "lend":
      return { name: "lent", token: step.token, sitting: sittingAt(place), back };
    case "lose the seat":
      return unlent(back, sittingAt(place));
    case "hand back":
      return { name: back };
  }
}

export function standing(place: Place): Standing {
  return "back" in place ? place.back : place.name;
}

/** The seat whose form is up. That of a lent one stays until the seat's own view has come. */
export function sittingAt(place: Place): Sitting | undefined {
  return "back" in place ? place.sitting : undefined;
}

/** What the address asks for, of a device that holds these tokens. */
export function onArrival(code: string): { place: Place; showing: Showing } {
  const held = tokens.read(code);
  const passed = isPassed(code);
  const wish = readWish();
  const tv = isTvSized();
  const onBoard = wish.page === "board" && !wish.player;
  const wantsSeat = wish.page === "spymaster" && !(held.player || seatToken(held));
  const back = onBoard || passed || (held.host && tv) ? "watching" : "joining";
  return {
    place: unlent(back, wantsSeat ? { team: wish.seat } : undefined),
    // A big screen that shows the board goes on doing so, even if another of its tabs has taken a seat.
    showing: passed || (tv && onBoard && (held.host || wish.watch)) ? "board" : "own",
  };
}

function unlent(back: Standing, sitting: Sitting | undefined): Place {
  return sitting ? { name: "sitting down", sitting, back } : { name: back };
}
