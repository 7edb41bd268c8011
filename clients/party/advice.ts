import type { CircleView, PartyView } from "shared/protocol";
import type { Room } from "shared/room/context";
import { t } from "shared/text";
import { isLastClue, peopleOf } from "./facts";

/** What a screen that is asked for nothing says. The first round teaches itself. */
export function adviceFor({ view, me }: Room, party: PartyView, own: CircleView | undefined): string {
  const { phase, hand, written } = view;
  if (written) return "";
  if (me && !own) return t(isLastClue(party) ? "party.next_game" : "party.next_clue");
  if (phase === "write") {
    if (party.stage.length && !hand) return t("party.stage.line");
    if (own) return t(hand ? "party.struck" : "party.only_picks");
    return t("party.teach.write");
  }
  if (own) return t(own.clue ? "party.yours" : "party.circle_done");
  if (phase === "pick") return t("party.teach.pick");
  return party.round === 1 ? t("party.teach.reveal") : "";
}

/** What has to be said besides, to a phone that may be busy or to the whole room. */
export function noticeFor({ view, me }: Room, party: PartyView): string {
  const { phase, hand } = view;
  if (me && party.dozing.includes(me.id)) return t("party.dozing");
  if (party.held) return t("party.held", { name: peopleOf(view)[party.circles[0]?.giver ?? ""]?.name ?? "" });
  if (phase === "write") return hand && party.stage.length ? t("party.stage.yours") : "";
  const hasMissed = party.turn === 1 && hand && hand.agents.length > 0 && !hand.word && !hand.struck;
  return hasMissed ? t("party.missed") : "";
}
