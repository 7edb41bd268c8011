import type { PlayerReport, Report, Share, WordReport } from "shared/protocol";
import { language, t } from "shared/text";

export const FEW_CHANCES = 10;

export interface ReportProps {
  report: Report;
  /** Whether pupils have the names that they typed. */
  named: boolean;
}

export function isFew({ chances }: Share): boolean {
  return chances < FEW_CHANCES;
}

export function shareOf({ found, chances }: Share): number {
  return found / chances;
}

/** With a star where it is too little to go by. */
export function foundWords(share: Share): string {
  return `${t("report.share", { found: share.found, chances: share.chances })}${isFew(share) ? "*" : ""}`;
}

export function percent(share: Share): string {
  return shareOf(share).toLocaleString(language, { style: "percent" });
}

/** The hardest first. One more find and one more miss keep a single miss from heading the list. */
export function stillHard({ words }: Report): WordReport[] {
  const ease = ({ lately }: WordReport) => (lately.found + 1) / (lately.chances + 2);
  return words
    .filter(({ progress }) => progress === "hard")
    .sort((a, b) => ease(a) - ease(b) || a.word.localeCompare(b.word, language));
}

export function pupilsOf({ report: { players }, named }: ReportProps): PlayerReport[] {
  if (named) return [...players].sort((a, b) => a.name.localeCompare(b.name, language));
  return players.map((each) => ({ ...each, name: each.code_name ?? each.name }));
}
