import { useCallback, useState } from "preact/hooks";
import { ROOT } from "shared/device/address";
import { call, offline, roomPath } from "shared/net/api";
import type { Report, WordReport } from "shared/protocol";
import { useGame, useRoom } from "shared/room/context";
import { capitals, comma, language, t } from "shared/text";
import { roomName } from "shared/text/wording";
import { useAttempt } from "shared/ui/alerts";
import { Button, Switch } from "shared/ui/controls";
import { Failure, useLoading } from "shared/ui/loading";
import { type Closable, Sheet } from "shared/ui/Sheet";
import { usePrintout } from "shared/ui/usePrintout";

const FEW_CHANCES = 10;
const HARD_SHARE = 0.6;
const MOST_HARD = 12;
const MOST_CONFUSIONS = 2;

/** Without `evening` it is tonight's. It may be on a projector, so it names pupils only when asked. */
export function ReportSheet({ evening, onClose }: Closable & { evening?: number }) {
  const { view, token, may, act } = useRoom();
  const path = roomPath(view.code, `/report?${evening ? `evening=${evening}` : ""}`);
  const loading = useLoading(useCallback(() => call<Report>(path, { token }), [view.games_played]));
  const { practises } = useGame();
  const [named, setNamed] = useState(false);
  const attempt = useAttempt();
  const report = loading.answer;
  const title = [t("report"), roomName(view), t("evening.number", { number: report?.evening ?? "" })].join(
    " · ",
  );
  usePrintout(
    () => report && [<h1 key="title">{title}</h1>, <Tables key="tables" {...{ report, named }} />],
    [report, named],
  );

  const download = async () => {
    const headers = { authorization: `Bearer ${token}`, "accept-language": language };
    const answer = await fetch(`${ROOT}/api${path}&format=csv`, { headers }).catch(() => undefined);
    if (!answer?.ok) throw offline("read");
    const href = URL.createObjectURL(await answer.blob());
    Object.assign(document.createElement("a"), {
      href,
      download: `spyroom-${view.code}-${report?.evening}.csv`,
    }).click();
  };
  const hard =
    report?.words.filter(({ found, chances }) => found < HARD_SHARE * chances).slice(0, MOST_HARD) ?? [];
  const mayDeal = may("run") && practises && ["lobby", "over"].includes(view.phase);
  return (
    <Sheet title={t("report")} onClose={onClose}>
      <Failure of={loading} />
      <div class="pairs">
        {mayDeal && hard.length > 0 && (
          <Button
            look="primary"
            onClick={() => act({ type: "practise", words: hard.map(({ word }) => word) })}
          >
            {t("report.practise")}
          </Button>
        )}
        <Button onClick={() => print()}>{t("report.print")}</Button>
        <Button onClick={() => attempt(download)}>{t("report.csv")}</Button>
      </div>
      <Switch label={t("report.names")} hint={t("report.names.line")} on={named} onSwitch={setNamed} />
      {report && <Tables {...{ report, named }} />}
    </Sheet>
  );
}

function Tables({ report: { words, players }, named }: { report: Report; named: boolean }) {
  const share = ({ found, chances }: Pick<WordReport, "found" | "chances">) =>
    `${t("report.share", { found, chances })}${chances < FEW_CHANCES ? "*" : ""}`;
  const confusions = ({ confused_with }: WordReport) =>
    confused_with
      .filter(({ count }) => count > 1)
      .slice(0, MOST_CONFUSIONS)
      .map(({ word, count }) => `${capitals(word, language)} (${count})`);
  const pupils = named ? [...players].sort((a, b) => a.name.localeCompare(b.name, language)) : players;
  if (!words.length) return <p>{t("evening.none")}</p>;
  return (
    <div class="report">
      {[...words, ...players].some(({ chances }) => chances < FEW_CHANCES) && (
        <p class="report__note">{t("report.few", { few: FEW_CHANCES })}</p>
      )}
      <Table
        head={[t("report.word"), t("report.found"), t("report.confused_with")]}
        rows={words.map((each) => [
          capitals(each.word, language),
          share(each),
          confusions(each).join(comma()),
        ])}
      />
      <Table
        head={[t("guest.name"), t("report.found"), t("history.clues")]}
        rows={pupils.map((each) => [
          named ? each.name : (each.code_name ?? each.name),
          share(each),
          String(each.clues),
        ])}
      />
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
