import { useEffect } from "preact/hooks";
import type { PlayerView, View } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { t } from "shared/text";
import { isTeacher } from "shared/text/wording";
import { Choice } from "shared/ui/controls";
import { Fit } from "shared/ui/Fit";
import { Opener } from "shared/ui/Sheet";
import { tableName } from "./facts";
import { scanned } from "./scannedTable";
import { TableCodes, tableNumbers } from "./TableCodes";

/** Neither a guest nor a teacher plays. */
function needsTable({ guest, id }: PlayerView, view: View): boolean {
  return !guest && !isTeacher(id, view);
}

/** In the lobby: a phone says where it sits, and any other screen how many sit where. */
export function Tables() {
  const { view, me, may } = useRoom();
  useScannedTable();
  const numbers = tableNumbers(view);
  if (!numbers.length) return null;
  const players = view.players.filter((player) => needsTable(player, view));
  const at = (table: number | null) => players.filter((player) => player.table === table).length;
  const counts = numbers.map((number) => [tableName(number), at(number)]);
  if (at(null)) counts.push([t("party.table.without"), at(null)]);
  return (
    <div class="tables">
      {me && players.includes(me) ? (
        <TableChoice />
      ) : (
        <Fit class="tables__counts" of={counts.join()}>
          {counts.map(([name, count]) => (
            <span key={name}>
              {name} <b>{count}</b>{" "}
            </span>
          ))}
        </Fit>
      )}
      {may("manage") && (
        <Opener look="quiet" label={t("party.table.codes")}>
          {(close) => <TableCodes onClose={close} />}
        </Opener>
      )}
    </div>
  );
}

/** For a player's phone, between games. */
export function TableChoice() {
  const { view, me, act } = useRoom();
  const numbers = tableNumbers(view);
  if (!(me && needsTable(me, view) && numbers.length)) return null;
  return (
    <Choice<number | null>
      label={t("party.table.ask")}
      value={me.table}
      options={numbers.map((number) => [number, String(number)])}
      onChoose={(table) => act({ type: "sit_at", table: table === me.table ? null : table })}
    />
  );
}

/** Sits down at it as soon as that can be done. */
export function useScannedTable(): void {
  const { view, me, act } = useRoom();
  const { code, phase } = view;
  const table = scanned.useKept(code).scannedTable;
  const isDue = me && table && tableNumbers(view).includes(table) && (phase === "lobby" || phase === "over");
  useEffect(() => {
    if (!isDue) return;
    act({ type: "sit_at", table }).then((done) => done && scanned.amend(code, { scannedTable: undefined }));
  }, [isDue, table]);
}
