/** A tap never guesses: it selects, and a button confirms. */
export interface Selection {
  card: number | null;
  /** The cards that a clue is meant for, while it is being thought of. */
  marked?: number[];
  /** An operative's hunches, or their bet. */
  own?: number[];
  allows(card: number): boolean;
  toggle(card: number): void;
}
