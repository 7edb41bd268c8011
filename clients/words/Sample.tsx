interface Props {
  label: string;
  /** The first entries that this answer would give, each with its cells. */
  rows: string[][];
  pressed: boolean;
  onPress: () => void;
}

/** An answer, with what would come of it. */
export function Sample({ label, rows, pressed, onPress }: Props) {
  return (
    <button type="button" class="button sample" aria-pressed={pressed} onClick={onPress}>
      {label}{" "}
      {rows.map((cells, place) => (
        <small key={place} dir="auto">
          {cells.filter(Boolean).join(" → ")}{" "}
        </small>
      ))}
    </button>
  );
}
