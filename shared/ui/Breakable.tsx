export const PIECES = [2, 3, 4];

// Latin, Greek and Cyrillic. Other scripts break without a hyphen, or join their letters.
const LONG_WORD = /[a-zÀ-ɏͰ-ԯ]{8,}/gi;
const VOWEL = "aeiouyà-æè-ïò-öø-ýąęěıőůűάέήίόύώαεηιουωаеёиоуыэюяії";
const SYLLABLE = new RegExp(`(?:sch|[cpst]h|[bcfgkp][lr]|[dt]r|[бгкпт]р|[^${VOWEL}])[${VOWEL}]`, "gi");
const SHORTEST_PIECE = 3;

/** A text with the places where `Fit` may hyphenate its long words into two, three or four even pieces. */
export function Breakable({ text }: { text: string }) {
  const breaks: { at: number; pieces: number }[] = [];
  for (const { 0: word, index } of matches(LONG_WORD, text)) {
    for (const pieces of PIECES)
      breaks.push(...cuts(word, pieces).map((cut) => ({ at: index + cut, pieces })));
  }
  breaks.sort((a, b) => a.at - b.at);
  return (
    <bdi>
      {breaks.map(({ at, pieces }, n) => [
        text.slice(breaks[n - 1]?.at ?? 0, at),
        <span key={n} class={`break break--${pieces}`} />,
      ])}
      {text.slice(breaks[breaks.length - 1]?.at ?? 0)}
    </bdi>
  );
}

/** Even cuts, each moved to the start of a syllable if one is near. */
function cuts(word: string, most: number): number[] {
  const pieces = Math.min(most, Math.floor(word.length / SHORTEST_PIECE));
  const syllables = matches(SYLLABLE, word).map(({ index }) => index);
  return Array.from({ length: pieces - 1 }, (_, n) => {
    const even = ((n + 1) * word.length) / pieces;
    const near = syllables.filter((start) => Math.abs(start - even) < (word.length / pieces) * 0.45);
    return near.sort((a, b) => Math.abs(a - even) - Math.abs(b - even))[0] ?? Math.round(even);
  });
}

function matches(pattern: RegExp, text: string): RegExpExecArray[] {
  const found = [];
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) found.push(match);
  return found;
}
