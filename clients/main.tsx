import { codeInAddress } from "shared/device/address";
import { showPage } from "shared/ui/page";
import { Home } from "./join/Home";
import { Visit } from "./Visit";

const code = codeInAddress();

showPage(() => (code ? <Visit code={code} /> : <Home />));
