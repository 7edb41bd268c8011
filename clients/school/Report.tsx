import { useCallback, useEffect, useState } from "preact/hooks";
import { ROOT } from "shared/device/address";
import { call, offline, roomPath } from "shared/net/api";
import type { Report } from "shared/protocol";
import { useGame, useRoom } from "shared/room/context";
import { usePupils } from "shared/room/usePupils";
import { language, t } from "shared/text";
import { roomName } from "shared/text/wording";
import { useAttempt } from "shared/ui/alerts";
import { Button, Switch } from "shared/ui/controls";
import { Failure, useLoading } from "shared/ui/loading";
import { type Closable, Sheet } from "shared/ui/Sheet";
import { usePrintout } from "shared/ui/usePrintout";
import { stillHard } from "./figures";
import { Lesson } from "./Lesson";
import { TakeHome } from "./TakeHome";
import { Term } from "./Term";

const PAGES = ["lesson", "term"] as const;
const MOST_PRACTISED = 12;
const PATIENCE_SECONDS = 30;

type Page = (typeof PAGES)[number];

/** Without `evening` it is tonight's. It may be on a projector, so it names pupils only when asked. */
export function ReportSheet({
  evening,
  opensAt = "lesson",
  onClose,
}: Closable & { evening?: number; opensAt?: Page }) {
  const { view, token, may, act } = useRoom();
  const { practises } = useGame();
  const [page, setPage] = useState(opensAt);
  const [named, setNamed] = useState(Boolean(usePupils().pupils));
  const { loading, report, path } = useReport(page, evening);
  const attempt = useAttempt();
  const hard = report ? stillHard(report) : [];
  const Content = page === "term" ? Term : Lesson;
  const content = report && <Content {...{ report, named }} />;

  // An object for each tap, so that the same paper can be printed twice.
  const [job, setJob] = useState<{ takeHome: boolean }>();
  const about = page === "term" ? t("term") : t("report.lesson", { number: report?.evening ?? "" });
  usePrintout(
    () =>
      job?.takeHome ? (
        <TakeHome words={hard} from={view.kept} />
      ) : (
        content && [<h1 key="title">{[t("report"), roomName(view), about].join(" · ")}</h1>, content]
      ),
    [report, named, job],
  );
  useEffect(() => void (job && print()), [job]);

  const download = async () => {
    const headers = { authorization: `Bearer ${token}`, "accept-language": language };
    const answer = await fetch(`${ROOT}/api${path}&format=xlsx`, { headers }).catch(() => undefined);
    if (!answer?.ok) throw offline("read");
    const href = URL.createObjectURL(await answer.blob());
    const name = `Spyroom ${view.kept ?? view.code} ${about}.xlsx`;
    Object.assign(document.createElement("a"), { href, download: name }).click();
  };
  const practise = () =>
    act({ type: "practise", words: hard.slice(0, MOST_PRACTISED).map(({ word }) => word) });
  const turnTo = (chosen: Page) => {
    setJob(undefined);
    setPage(chosen);
  };
  const mayDeal = may("run") && practises && ["lobby", "over"].includes(view.phase);
  return (
    <Sheet title={t("report")} onClose={onClose}>
      {opensAt === "lesson" && (
        <div class="wrap">
          {PAGES.map((each) => (
            <Button
              key={each}
              aria-pressed={each === page}
              disabled={!loading.answer}
              onClick={() => turnTo(each)}
            >
              {t(each === "term" ? "term" : "report.this_lesson")}
            </Button>
          ))}
        </div>
      )}
      <Failure of={loading} />
      {Boolean(report?.players.length) && (
        <>
          <div class="pairs">
            {mayDeal && hard.length > 0 && (
              <Button look="primary" onClick={practise}>
                {t("report.practise")}
              </Button>
            )}
            {hard.length > 0 && <Button onClick={() => setJob({ takeHome: true })}>{t("take_home")}</Button>}
            <Button onClick={() => setJob({ takeHome: false })}>{t("report.print")}</Button>
            <Button onClick={() => attempt(download)}>{t("report.csv")}</Button>
          </div>
          <Switch label={t("report.names")} hint={t("report.names.line")} on={named} onSwitch={setNamed} />
          {content}
        </>
      )}
      {report?.players.length === 0 && <p>{t(page === "term" ? "term.none" : "evening.none")}</p>}
    </Sheet>
  );
}

function useReport(page: Page, evening: number | undefined) {
  const { view, token } = useRoom();
  // During a game the view does not have tonight's number, and its report does.
  const [number, setNumber] = useState(evening);
  const query = page === "term" ? `term=${number}` : evening ? `evening=${evening}` : "";
  const path = roomPath(view.code, `/report?${query}`);
  const load = async () => {
    const report = await call<Report>(path, { token, seconds: PATIENCE_SECONDS });
    setNumber(report.evening);
    return { path, report };
  };
  const loading = useLoading(useCallback(load, [path, view.games_played]));
  return { loading, path, report: loading.answer?.path === path ? loading.answer.report : undefined };
}
