import type { EveningShare } from "shared/protocol";
import { comma, t } from "shared/text";
import { isFew, percent, shareOf } from "./figures";

const [WIDTH, HEIGHT, EDGE] = [120, 44, 4];
const LARGEST_DOT = 2.4;

interface Props {
  shares: EveningShare[];
  lessons: EveningShare[];
  /** Draws the whole class behind it. */
  withClass?: boolean;
}

/** What was found, from nothing to all, lesson by lesson. Every plot of a term has the same scales. */
export function Plot({ shares, lessons, withClass }: Props) {
  const step = (WIDTH - 2 * EDGE) / lessons.length;
  const at = (share: EveningShare) => ({
    x: EDGE + step * (0.5 + lessons.findIndex(({ evening }) => evening === share.evening)),
    y: HEIGHT - EDGE - (HEIGHT - 2 * EDGE) * shareOf(share),
  });
  const line = (each: EveningShare[]) =>
    each
      .map(at)
      .map(({ x, y }) => `${x},${y}`)
      .join(" ");
  const said = shares.map((each) => `${t("report.lesson", { number: each.evening })}: ${percent(each)}`);
  return (
    <svg
      class="plot"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={said.join(comma()) || t("report.unplayed")}
    >
      <path
        class="plot__frame"
        d={[EDGE, HEIGHT / 2, HEIGHT - EDGE].map((y) => `M0 ${y}h${WIDTH}`).join("")}
      />
      {withClass && <polyline class="plot__class" points={line(lessons)} />}
      <polyline class="plot__line" points={line(shares)} />
      {shares.map((each) => (
        <circle
          key={each.evening}
          class={isFew(each) ? "plot__few" : "plot__dot"}
          cx={at(each).x}
          cy={at(each).y}
          r={Math.min(LARGEST_DOT, step / 2.5)}
        />
      ))}
    </svg>
  );
}
