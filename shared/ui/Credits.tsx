import { BUILD, ROOT } from "shared/device/address";
import { t } from "shared/text";

export function Credits() {
  return (
    <>
      <p class="hint">{t("credits.line")}</p>
      <a
        class="button button--quiet"
        href={`${ROOT}/static/${BUILD}/credits.txt`}
        target="_blank"
        rel="noopener"
      >
        {t("credits")}
      </a>
    </>
  );
}
