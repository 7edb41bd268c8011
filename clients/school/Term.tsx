import type { LessonReport } from "shared/protocol";
import { t } from "shared/text";
import { dateOf } from "shared/text/evenings";
import { FEW_CHANCES, foundWords, isFew, percent, pupilsOf, type ReportProps, stillHard } from "./figures";
import { Plot } from "./Plot";
import { Heading, Word, WordList } from "./WordList";

const FEWEST_FOR_A_TREND = 3;

/** All of a class's lessons: what is still hard, what has been learnt, and how each pupil is getting on. */
export function Term({ report, named }: ReportProps) {
  const { lessons, words, unplayed } = report;
  const hard = stillHard(report);
  const pupils = pupilsOf({ report, named });
  const those = (wanted: string) => words.filter(({ progress }) => progress === wanted);
  return (
    <div class="report">
      <p>{[t("term.lessons", { count: lessons.length }), datesOf(lessons)].filter(Boolean).join(" · ")}</p>
      <p class="report__note">
        {lessons.length < FEWEST_FOR_A_TREND && `${t("term.early")} `}
        {t("term.plots")} {t("term.few", { few: FEW_CHANCES })}
      </p>
      {hard.length > 0 && (
        <section>
          <Heading title={t("term.hard")} count={hard.length} hint={t("term.hard.line")} />
          <ul class="report__hard">
            {hard.map((each) => (
              <li key={each.word}>
                <p>
                  <Word of={each} />
                </p>
                <Plot shares={each.by_evening} lessons={lessons} />
                <p>{foundWords(each.lately)}</p>
              </li>
            ))}
          </ul>
        </section>
      )}
      <section class="report__class">
        <Heading title={t("term.pupils")} count={pupils.length} hint={t("term.pupils.line")} />
        <ul class="report__pupils">
          {pupils.map((each) => (
            <li key={each.id}>
              <bdi class="report__word">{each.name}</bdi>
              <p class="report__note">
                {isFew(each) ? foundWords(each) : `${percent(each)} · ${foundWords(each)}`}
              </p>
              <Plot shares={each.by_evening} lessons={lessons} withClass />
            </li>
          ))}
        </ul>
      </section>
      <WordList title={t("term.learnt")} hint={t("term.learnt.line")} words={those("learnt")} />
      <WordList
        title={t("term.unsure")}
        hint={t("term.unsure.line", { few: FEW_CHANCES })}
        words={those("unsure")}
      />
      <WordList title={t("report.unplayed")} words={unplayed} />
    </div>
  );
}

function datesOf(lessons: LessonReport[]): string {
  const ends = [lessons[0], lessons[lessons.length - 1]].map((each) =>
    each?.began ? dateOf(each.began) : "",
  );
  return ends.filter((date, place) => date && date !== ends[place - 1]).join(" – ");
}
