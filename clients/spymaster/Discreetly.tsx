import type { ComponentChildren } from "preact";
import type { View } from "shared/protocol";
import { RoomContext, useRoom } from "shared/room/context";
/** While the key is `hidden`, nothing inside can draw it, or the cards that this seat's clues meant. */
export function Discreetly({ hidden, children }: { hidden: boolean; children: ComponentChildren }) {
  const room = useRoom();
  const seen = hidden ? { ...room, view: withoutKey(room.view) } : room;
  return <RoomContext.Provider value={seen}>{children}</RoomContext.Provider>;
}

function withoutKey(view: View): View {
  const { game } = view;
  const history = game?.history.map((turn) => ({ ...turn, meant: null })) ?? [];
  return { ...view, key: null, game: game && { ...game, history } };
}
