import { useEffect, useState } from "preact/hooks";
import { call } from "shared/net/api";
import type { BankInfo } from "shared/protocol";

export function useBanks(): BankInfo[] {
  const [banks, setBanks] = useState<BankInfo[]>([]);
  useEffect(() => {
    call<BankInfo[]>("/wordbanks").then(setBanks, () => {});
  }, []);
  return banks;
}
