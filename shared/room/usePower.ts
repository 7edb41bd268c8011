import type { Refusal } from "shared/net/api";
import { command } from "shared/net/identity";
import { tokens } from "shared/net/tokens";
import type { Power } from "shared/protocol";
import { alert } from "shared/ui/alerts";
import { type Room, useRoom } from "./context";

/** This device's token for one of a host's powers, if it has one. A host who plays shows a player's. */
export function useTokenFor(power: Power): string | undefined {
  const { view, token, may } = useRoom();
  return (may(power) && token) || tokens.read(view.code).host;
}

/** The token with which this device may do most. */
export function useMightiest(): string | null {
  const { token } = useRoom();
  return useTokenFor("supervise") ?? token;
}

/** Like `act`, but with that token. */
export function useActWith(power: Power): Room["act"] | undefined {
  const { view, token, act } = useRoom();
  const mighty = useTokenFor(power);
  if (!mighty) return undefined;
  if (mighty === token) return act;
  return (move, report = ({ message }) => alert(message)) =>
    command(view.code, mighty, move).then(
      () => true,
      (refusal: Refusal) => {
        report(refusal);
        return false;
      },
    );
}
