import type { ListedWord } from "shared/protocol";
import { t } from "shared/text";

/** The hard words on paper, for every pupil. It has no figures and no names. */
export function TakeHome({ words, from }: { words: ListedWord[]; from: string | null }) {
  return (
    <div class="take-home">
      <h1>{[t("take_home.title"), from].filter(Boolean).join(" · ")}</h1>
      <p>{t("take_home.line")}</p>
      <table>
        <tbody>
          {words.map(({ word, back }) => (
            <tr key={word}>
              <th>
                <bdi>{word}</bdi>
              </th>
              <td>
                <bdi>{back}</bdi>
              </td>
              <td />
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
