// What is loaded after the first page.
export { NextTurn, TeamMenu, TeamTonight } from "./TeamMenu";
export { TeamTutorial } from "./TeamTutorial";
