import type { Team } from "shared/protocol";

/** The prefix under which a proxy serves Spyroom, or nothing. */
export const ROOT = document.documentElement.dataset.root ?? "";
export const BUILD = document.documentElement.dataset.build ?? "";

export const pages = {
  home: `${ROOT}/`,
  roles: (code: string) => `${ROOT}/r/${encodeURIComponent(code)}`,
  board: (code: string) => `${pages.roles(code)}/board`,
  operative: (code: string) => `${pages.board(code)}?player`,
  spymaster: (code: string, seat: Team) => `${pages.roles(code)}/spymaster?seat=${seat}`,
  curtain: (code: string, seat: Team) => `${pages.spymaster(code, seat)}&pass`,
  qr: (code: string) => `${pages.roles(code)}/qr.svg`,
};

export const query = new URLSearchParams(location.search);

export function tidyCode(typed: string): string {
  return typed.replace(/%20|\s/g, "").toUpperCase();
}

/** The room that this page's address names, if any. */
export function codeInAddress(): string {
  return tidyCode(location.pathname.slice(ROOT.length).split("/")[2] ?? "");
}
