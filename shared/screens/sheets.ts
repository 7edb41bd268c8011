// What is loaded after the first page. Nothing else may import these.

export { Show } from "shared/show/Show";
export { ClassSheet } from "shared/table/ClassSheet";
export { SettingsSheet } from "shared/table/SettingsSheet";
export { MenuSheet } from "./MenuSheet";
export { Party } from "./Party";
