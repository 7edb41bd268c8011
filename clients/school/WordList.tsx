import type { ListedWord } from "shared/protocol";
import { language, t } from "shared/text";

const MOST_LISTED = 400;

/** Words that need no figures, each with its back. */
export function WordList({ title, hint, words }: { title: string; hint?: string; words: ListedWord[] }) {
  if (!words.length) return null;
  const listed = words.slice(0, MOST_LISTED).sort((a, b) => a.word.localeCompare(b.word, language));
  return (
    <section>
      <Heading title={title} count={words.length} hint={hint} />
      <ul class="report__list">
        {listed.map((each) => (
          <li key={each.word}>
            <Word of={each} />
          </li>
        ))}
      </ul>
      {words.length > MOST_LISTED && (
        <p class="report__note">{t("report.more", { more: words.length - MOST_LISTED })}</p>
      )}
    </section>
  );
}

export function Heading({ title, count, hint }: { title: string; count: number; hint?: string }) {
  return (
    <div class="report__heading">
      <h3>
        {title} <small>{count}</small>
      </h3>
      {hint && <p class="report__note">{hint}</p>}
    </div>
  );
}

export function Word({ of: { word, back } }: { of: ListedWord }) {
  return (
    <>
      <bdi class="report__word">{word}</bdi> {back && <bdi class="report__back">{back}</bdi>}
    </>
  );
}
