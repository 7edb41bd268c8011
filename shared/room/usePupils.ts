import { isTvSized } from "shared/device/screen";
import { tokens } from "shared/net/tokens";
import { language, t } from "shared/text";
import { useRoom } from "./context";

/** Who the pupils are, on the teacher's own phone. A host's large screen may be projected, whoever plays on it. */
export function usePupils() {
  const { view } = useRoom();
  const pupils = view.pupils && !(tokens.read(view.code).host && isTvSized()) ? view.pupils : undefined;
  const realName = (id: string | null | undefined) => pupils?.[id ?? ""]?.name;
  return {
    pupils,
    realName,
    /** Here in the order of the teacher's register, and elsewhere as they came. */
    playersInOrder: () =>
      pupils
        ? [...view.players].sort((a, b) =>
            (realName(a.id) ?? "").localeCompare(realName(b.id) ?? "", language),
          )
        : view.players,
    /** Both names, for whoever has two. */
    fullName: (id: string | null | undefined, name: string) => {
      const real = realName(id);
      return real ? t("pupil.both", { real, name }) : name;
    },
  };
}
