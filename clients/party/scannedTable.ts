import { codeInAddress } from "shared/device/address";
import { roomStore } from "shared/device/roomStore";

/** The table whose printed code this phone has scanned, until its player sits there. */
export const scanned = roomStore<{ scannedTable: number }>();

// Now, since the page is about to change its address.
const table = Number(new URLSearchParams(location.search).get("table"));
if (table && codeInAddress()) scanned.amend(codeInAddress(), { scannedTable: table });
