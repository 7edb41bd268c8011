const DIGIT = /\p{Nd}/u;

/** A phone's number pad types its owner's digits. Unicode keeps each script's in a row, from its zero. */
export function plainDigits(typed: string): string {
  return typed.replace(/\p{Nd}/gu, (digit) => {
    const point = digit.codePointAt(0) ?? 0;
    let below = 0;
    while (DIGIT.test(String.fromCodePoint(point - below - 1))) below++;
    return String(below % 10);
  });
}

const COMMAS = /[,;，、،]/;

/** Between commas if there are any, and otherwise between spaces. `and` is the language's word for that. */
export function namesIn(typed: string, and: string): string[] {
  const joiners = new RegExp(`[+/]|\\s(?:${and}|[&–-])\\s|(?:^|\\s)\\d+[.)]|\\.\\s*$`, "gi");
  const names = typed
    .replace(joiners, ",")
    .split(COMMAS.test(typed) ? COMMAS : /[\s,]/)
    .map((name) => name.trim());
  const keys = names.map((name) => name.toLowerCase());
  return names.filter((name, place) => name && keys.indexOf(name.toLowerCase()) === place);
}
