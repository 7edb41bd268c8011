import type { Admitted, Invitation, Move, NewPlayer, SeatClaim, Team, View } from "shared/protocol";
import { checksum } from "shared/text/checksum";
import { call, type Refusal, roomPath } from "./api";
import { tokens } from "./tokens";

export function command(code: string, token: string | null | undefined, json: Move): Promise<View> {
  return call(roomPath(code, "/commands"), { token, json });
}

/** The device that opened the room leads it under its new name too. */
export async function join(code: string, name: string, team?: NewPlayer["team"]): Promise<Admitted> {
  const { host, player, former } = tokens.read(code);
  const arrival = { name, team, if_new: true, may_lead: !host };
  const admitted = await arrive(code, arrival, player?.token ?? former ?? host);
  if (host) await command(code, host, { type: "lead", player: admitted.player.id }).catch(() => {});
  return keep(code, admitted);
}

/** Makes this the phone of somebody whom the room already knows. */
export async function become(code: string, id: string, proof?: string): Promise<Admitted> {
  const { host, former } = tokens.read(code);
  return keep(code, await arrive(code, { as: id }, proof ?? former ?? host));
}

/** A phone that opened a seat by its PIN is its holder's from then on, also once the seat is gone. */
export function adoptHolder(code: string, seatToken: string, holder: string): void {
  if (tokens.read(code).player?.id !== holder) become(code, holder, seatToken).catch(() => {});
}

/** Gives the PIN that the server has made, if it has replaced the table's. */
export async function sitOnOwnPhone(
  { code }: View,
  team: Team,
  claim: SeatClaim & { pin: string },
): Promise<string | undefined> {
  const { player, host, watcher } = tokens.read(code);
  const { token, pin } = await claimSeat(code, team, player?.token ?? host ?? watcher, claim);
  tokens.amend(code, { seats: { [team]: token }, pin: pin ?? claim.new_pin ?? claim.pin });
  return pin;
}

export function claimSeat(code: string, team: Team, token: string | null | undefined, json: SeatClaim) {
  return call<Admitted>(roomPath(code, `/seats/${team}`), { token, json });
}

export function handBack(code: string, token: string): void {
  command(code, token, { type: "hand_back" }).catch(() => {});
}

/** It is made here and kept until the answer comes, so that trying again cannot join or ask twice. */
export function tokenFor(code: string, name: string): string {
  const { arriving, watcher } = tokens.read(code);
  const who = checksum([name]);
  const token = watcher ?? (arriving?.who === who ? arriving.token : randomToken());
  tokens.amend(code, { arriving: { who, token } });
  return token;
}

async function arrive(code: string, arrival: NewPlayer, shown: string | undefined): Promise<Admitted> {
  const who = arrival.as ?? arrival.name ?? "";
  const token = tokenFor(code, who);
  const { host, former } = tokens.read(code);
  try {
    // The old token says what this phone has seen, and opens no private room.
    const invitation =
      host && shown === former && call<Invitation>(roomPath(code, "/invitation"), { token: host });
    const invite = invitation ? (await invitation).invite : undefined;
    return await call<Admitted>(roomPath(code, "/players"), {
      token: shown,
      json: { ...arrival, token, invite },
    });
  } catch (error) {
    if ((error as Refusal).code === "bad_token") tokens.amend(code, { arriving: undefined });
    throw error;
  }
}

function keep(code: string, admitted: Admitted): Admitted {
  const { token, player } = admitted;
  tokens.amend(code, {
    player: { token, id: player.id },
    arriving: undefined,
    former: undefined,
    watcher: undefined,
    asked: undefined,
  });
  return admitted;
}

function randomToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(24));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function randomPin(): string {
  const [number = 0] = crypto.getRandomValues(new Uint32Array(1));
  return String(number % 1_000_000).padStart(6, "0");
}
