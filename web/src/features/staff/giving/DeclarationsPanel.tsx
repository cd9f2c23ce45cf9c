import { useQuery } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { declarationsQuery } from "@/api/staff/giving";
import { addressText } from "@/features/staff/counter/Particulars";
import { dotted, useWords } from "@/features/staff/counter/words";
import { Failure } from "@/features/staff/kit/Failure";
import { Badge, Hint, Panel } from "@/features/staff/kit/Layout";

/** A customer's Gift Aid declarations, as they were given. Nothing for one who has made none. */
export function DeclarationsPanel({ customerId }: { customerId: string }) {
  const { t } = useTranslation("staff-giving");
  const { when } = useWords();
  const { data = [], error } = useQuery(declarationsQuery(customerId));
  if (data.length === 0 && !error) return null;
  return (
    <Panel title={t("tabs.giftAid")}>
      <Failure error={error} />
      {data.map(({ name, address, wording, madeAt, withdrawnAt }) => (
        <div key={madeAt}>
          <p>
            <Badge tone={withdrawnAt ? undefined : "good"}>
              {withdrawnAt ? t("claims.withdrawn", { time: when(withdrawnAt) }) : t("claims.stands")}
            </Badge>{" "}
            {dotted(when(madeAt), name, addressText(address))}
          </p>
          <Hint>{wording}</Hint>
        </div>
      ))}
    </Panel>
  );
}
