import { useSuspenseQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { deleteMerchandise, type Merchandise, staffMerchandiseQuery } from "@/api/staff/extras";
import { useFormats, useVenue } from "@/api/venue";
import { Badge, Hint, Panel, StaffPage } from "@/features/staff/kit/Layout";
import { Table } from "@/features/staff/kit/Table";
import { Button } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { Message } from "@/ui/Page";
import styles from "./Extras.module.css";
import { RowButtons, SellingBadges } from "./ItemParts";
import { MerchandiseSheet } from "./MerchandiseSheet";
import { Tabs } from "./Tabs";

export function MerchandisePage() {
  const { t } = useTranslation("staff-extras");
  const { data: items } = useSuspenseQuery(staffMerchandiseQuery);
  const [editing, setEditing] = useState<{ item?: Merchandise }>();
  const add = <Button onClick={() => setEditing({})}>{t("merchandise.new")}</Button>;
  return (
    <StaffPage title={t("merchandise.title")} lead={t("merchandise.lead")} actions={add}>
      <Tabs />
      {!useVenue().merchandise && <Notice>{t("switchedOff")}</Notice>}
      {items.length === 0 && <Message level={2} title={t("merchandise.none")} />}
      {items.map((item) => (
        <Stock key={item.id} item={item} onEdit={() => setEditing({ item })} />
      ))}
      {editing && <MerchandiseSheet item={editing.item} onDismiss={() => setEditing(undefined)} />}
    </StaffPage>
  );
}

function Stock({ item, onEdit }: { item: Merchandise; onEdit: () => void }) {
  const { t } = useTranslation("staff-extras");
  const { money } = useFormats();
  const rows = item.variants.map((variant, at) => ({
    label: "",
    sold: 0,
    held: 0,
    ...variant,
    ...item.counts[at],
  }));
  return (
    <Panel
      title={item.label}
      actions={<RowButtons name={item.label} onEdit={onEdit} remove={() => deleteMerchandise(item)} />}
    >
      <div className={styles.stock}>
        <div className={styles.thumb}>
          {item.pictureHash && <img src={`/api/v1/pictures/${item.pictureHash}`} alt="" />}
        </div>
        <div>
          <Hint>
            <SellingBadges {...item} />
          </Hint>
          <Table
            label={item.label}
            rows={rows}
            rowKey={(_, at) => at}
            empty={t("merchandise.none")}
            columns={[
              { title: t("merchandise.variants"), cell: ({ label }) => label || "–" },
              { title: t("price"), numeric: true, cell: ({ price }) => money(price) },
              {
                title: t("merchandise.stock"),
                numeric: true,
                cell: ({ received, sold }) =>
                  received - sold || <Badge tone="warn">{t("merchandise.soldOut")}</Badge>,
              },
              { title: t("merchandise.held"), numeric: true, cell: ({ held }) => held },
              { title: t("merchandise.sold"), numeric: true, cell: ({ sold }) => sold },
            ]}
          />
        </div>
      </div>
    </Panel>
  );
}
