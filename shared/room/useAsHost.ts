import { command } from "shared/net/identity";
import { tokens } from "shared/net/tokens";
import type { Move } from "shared/protocol";
import { useAttempt } from "shared/ui/alerts";
import { useRoom } from "./context";

/** Sends a host's move, if this device is one. A host who also plays goes on leading. */
export function useAsHost(): ((move: Move) => Promise<boolean>) | undefined {
  const { view, me, may, act } = useRoom();
  const attempt = useAttempt();
  const { host } = tokens.read(view.code);
  if (!(me && host)) return may("supervise") ? act : undefined;
  return (move) =>
    attempt(async () => {
      // Before it too: a night has ended the lead, and only a lead outlasts a class.
      const lead: Move = { type: "lead", player: me.id };
      for (const each of [lead, move, lead]) await command(view.code, host, each);
    });
}
