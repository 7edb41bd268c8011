import { useEffect, useState } from "preact/hooks";
import { roomStore } from "shared/device/roomStore";
import { MAX_HAND_VIEW_MEANT } from "shared/generated/limits";
import type { Selection } from "shared/grid/selection";
import type { PartyView } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { useCountdown } from "shared/room/hooks";
import { ownCircle } from "./facts";

const LAST_SECONDS = 2;
const WARNING_SECONDS = 12;

/** What is being written or picked in the step with this number. */
interface Draft {
  step: number;
  player: string | undefined;
  /** Whether it is for the second hand of this step. */
  changed?: boolean;
  word: string;
  cards: number[];
}

const drafts = roomStore<{ answer: Draft }>();

export type Answer = NonNullable<ReturnType<typeof useAnswer>>;

/** This phone's clue or picks, if it is asked for any. What is not yet sent outlives a reload. */
export function useAnswer(party: PartyView) {
  const { view, me, act } = useRoom();
  const { code, hand, phase, step } = view;
  const circle = ownCircle(party, me?.id);
  const writing = phase === "write";
  const answered = Boolean(me && party.answered.includes(me.id));
  const asked = writing ? hand && !hand.struck : phase === "pick" && circle?.clue && circle.giver !== me?.id;
  const changed = writing && Boolean(hand?.changed);
  const most = writing ? MAX_HAND_VIEW_MEANT : (circle?.clue?.number ?? 0);

  const known = { word: (writing && hand?.word) || "", cards: (writing ? hand?.meant : hand?.picks) ?? [] };
  const [kept, setKept] = useState(() => drafts.read(code).answer);
  const isKept = kept?.step === step && kept.player === me?.id && Boolean(kept.changed) === changed;
  const { word, cards } = isKept ? kept : known;
  const amend = (change: Partial<typeof known>) => {
    const answer = { word, cards, ...change, step, player: me?.id, changed };
    setKept(answer);
    drafts.amend(code, { answer });
  };

  // A large room's view comes a moment after the server's answer.
  const [sent, setSent] = useState("");
  const shape = (each: typeof known) => JSON.stringify([step, changed, each.word.trim(), each.cards]);
  const isIn = sent === shape({ word, cards }) || (answered && shape(known) === shape({ word, cards }));
  const whole = cards.length > 0 && (!writing || word.trim() !== "");
  const send = async () => {
    if (await act(writing ? { type: "write", word, meant: cards } : { type: "pick", cards })) {
      setSent(shape({ word, cards }));
    }
  };
  const seconds = useCountdown(party.deadline);
  const timeIsUp = seconds !== null && seconds <= LAST_SECONDS;
  // A word may be half typed, so only picks go by themselves.
  const ready = asked && whole && !isIn && !writing;
  useEffect(() => void (timeIsUp && ready && send()), [timeIsUp, cards.join()]);

  const allows = (card: number) => !writing || Boolean(hand?.agents.includes(card));
  const toggle = (card: number) => {
    const now = cards.includes(card) ? cards.filter((each) => each !== card) : [...cards, card].slice(-most);
    if (allows(card)) amend({ cards: now });
  };
  const selection: Selection = { card: null, marked: cards, allows, toggle };
  const isLate = !answered && seconds !== null && seconds <= WARNING_SECONDS;
  return asked ? { word, cards, most, answered, isIn, isLate, whole, amend, send, selection } : undefined;
}
