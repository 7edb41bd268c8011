import type { WordReport } from "shared/protocol";
import { capitals, comma, language, t } from "shared/text";
import { FEW_CHANCES, foundWords, isFew, pupilsOf, type ReportProps } from "./figures";
import { WordList } from "./WordList";

const MOST_CONFUSIONS = 2;

/** One lesson's words and pupils. */
export function Lesson({ report, named }: ReportProps) {
  const { words, players, unplayed } = report;
  const confusions = ({ confused_with }: WordReport) =>
    confused_with
      .filter(({ count }) => count > 1)
      .slice(0, MOST_CONFUSIONS)
      .map(({ word, count }) => `${capitals(word, language)} (${count})`);
  return (
    <div class="report report--lesson">
      {[...words, ...players].some(isFew) && (
        <p class="report__note">{t("report.few", { few: FEW_CHANCES })}</p>
      )}
      <Table
        head={[t("report.word"), t("report.found"), t("report.confused_with")]}
        rows={words.map((each) => [
          capitals(each.word, language),
          foundWords(each),
          confusions(each).join(comma()),
        ])}
      />
      <Table
        head={[t("guest.name"), t("report.found"), t("history.clues")]}
        rows={pupilsOf({ report, named }).map((each) => [each.name, foundWords(each), String(each.clues)])}
      />
      <WordList title={t("report.unplayed")} words={unplayed} />
    </div>
  );
}

function Table({ head, rows }: { head: string[]; rows: string[][] }) {
  return (
    <table>
      <thead>
        <tr>
          {head.map((name) => (
            <th key={name}>{name}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, place) => (
          <tr key={place}>
            {row.map((cell, column) => (
              <td key={column}>
                <bdi>{cell}</bdi>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
