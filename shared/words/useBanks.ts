import { useEffect, useState } from "preact/hooks";
import { call } from "shared/net/api";
import type { BankInfo } from "shared/protocol";
import { language } from "shared/text";

/** The banks by language, the reader's own first. */
export function useBanks(): BankInfo[] {
  const [banks, setBanks] = useState<BankInfo[]>([]);
  useEffect(() => {
    call<BankInfo[]>("/wordbanks").then(setBanks, () => {});
  }, []);
  const place = (bank: BankInfo) =>
    `${bank.language === language ? "" : bank.language} ${bank.id === "classic" ? "" : bank.name}`;
  return [...banks].sort((a, b) => (place(a) < place(b) ? -1 : 1));
}
