// What is loaded after the first page. Nothing else may import these.

export { MenuSheet } from "clients/menu/MenuSheet";
export { ClassSheet } from "clients/party/ClassSheet";
export { Party } from "clients/party/Party";
export { SettingsSheet } from "clients/settings/SettingsSheet";
export { Show } from "clients/shows/Show";
