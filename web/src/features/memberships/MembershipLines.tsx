import { useTranslation } from "react-i18next";
import { ownOf } from "@/api/basket";
import type { Method } from "@/api/memberships";
import { type LinesProps, PlainLines } from "@/features/basket/PlainLines";

export function MembershipLines(props: LinesProps) {
  const { t } = useTranslation("memberships");
  return (
    <PlainLines
      {...props}
      more={([line]) => {
        const renewal = ownOf<{ renewal?: Method }>(line)?.renewal;
        return renewal && <span>{t(`renewal.${renewal}`)}</span>;
      }}
    />
  );
}
