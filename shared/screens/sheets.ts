// What is loaded after the first page. Nothing else may import these.
export { SettingsSheet } from "shared/table/SettingsSheet";
export { MenuSheet } from "./MenuSheet";
