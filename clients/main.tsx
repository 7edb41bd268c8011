import { Visit } from "clients/visit/Visit";
import { codeInAddress } from "shared/device/address";
import { showPage } from "shared/ui/page";
import { Home } from "./join/Home";

const code = codeInAddress();

showPage(() => (code ? <Visit code={code} /> : <Home />));
