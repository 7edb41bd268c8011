// What is loaded after the first page.
export { ClassSheet } from "./ClassSheet";
export { PartyScreen } from "./Party";
export { PartyMenu, PartyPace } from "./PartyMenu";
export { PartyReplay } from "./PartyReplay";
export { PartyTutorial } from "./PartyTutorial";
export { Tables } from "./Tables";
