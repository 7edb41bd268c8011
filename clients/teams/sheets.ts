// What is loaded after the first page.
export { MissionMap } from "./campaign/MissionMap";
export { FamilySheet } from "./family/FamilySheet";
export { NextTurn, TeamMenu, TeamTonight } from "./TeamMenu";
export { TeamReplay } from "./TeamReplay";
export { TeamTutorial } from "./TeamTutorial";
