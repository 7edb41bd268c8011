import { type ComponentType, render } from "preact";
import { listenToHistory } from "shared/device/history";
import { listenToRemote } from "shared/device/remote";
import { measureScreen } from "shared/device/screen";
import { recall, remember } from "shared/device/storage";
import { drawInLanguage, language } from "shared/text";
import { Alerts, alert } from "./alerts";

export function showPage(Page: ComponentType): void {
  // The doorman removes this from a browser that is too old.
  const root = document.getElementById("app");
  if (!root) return;
  const draw = () => {
    document.documentElement.lang = language;
    render(
      <>
        <Page />
        <Alerts />
      </>,
      root,
    );
    const notice = recall("notice");
    if (notice) alert(notice);
    remember("notice", undefined);
  };
  listenToRemote();
  listenToHistory();
  measureScreen();
  drawInLanguage(draw);
}
