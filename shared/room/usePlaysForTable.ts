import { isTvSized } from "shared/device/screen";
import { sharing } from "shared/device/sharing";
import { useRoom } from "./context";

// Read once, so that turning or resizing a screen changes nothing.
let handheld: boolean | undefined;

/** Whether a host enters the table's guesses here. Nobody hangs a phone on the wall, and a teacher enters them. */
export function usePlaysForTable(): boolean {
  const { view, you, passed } = useRoom();
  handheld ??= !isTvSized();
  const chosen = sharing.read(view.code).playsForTable ?? (handheld || view.settings.supervised);
  return you.role === "host" && (chosen || passed);
}
