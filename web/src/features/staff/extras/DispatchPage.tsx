import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { dispatchFiles, dispatchQuery, type Parcel, type Shelf, toggleParcel } from "@/api/staff/extras";
import { useMay } from "@/api/staff/me";
import { useOnce } from "@/api/useOnce";
import { useFormats, useVenue } from "@/api/venue";
import { addressText } from "@/features/staff/counter/Particulars";
import { Failure } from "@/features/staff/kit/Failure";
import { Badge, Done, Fields, Hint, Panel, StaffPage } from "@/features/staff/kit/Layout";
import { Table } from "@/features/staff/kit/Table";
import { useSettled } from "@/features/staff/kit/useSettled";
import { Button, buttonClass } from "@/ui/Button";
import { Chip, Chips } from "@/ui/Chips";
import { TextField } from "@/ui/Field";
import { Loading } from "@/ui/Page";
import styles from "./Extras.module.css";
import { Tabs } from "./Tabs";

const SHELVES: Shelf[] = ["post", "collect", "done"];

export function DispatchPage() {
  const { t, i18n } = useTranslation("staff-extras");
  const [show, setShow] = useState<Shelf>("post");
  const [typed, setTyped] = useState("");
  const { data, error } = useQuery({
    ...dispatchQuery({ show, q: useSettled(typed) }),
    placeholderData: keepPreviousData,
  });
  const { dispatchDays } = useVenue();
  const lang = i18n.language;
  const files = (
    <>
      {show !== "done" && (
        <a
          className={buttonClass("quiet")}
          href={dispatchFiles({ format: "csv", table: show, lang })}
          download
        >
          {t("dispatch.csv")}
        </a>
      )}
      <a className={buttonClass("plain")} href={dispatchFiles({ format: "xlsx", lang })} download>
        {t("dispatch.xlsx")}
      </a>
    </>
  );

  return (
    <StaffPage title={t("dispatch.title")} lead={t("dispatch.lead", { count: dispatchDays })} actions={files}>
      <Tabs />
      <div className={styles.filters}>
        <Chips legend={t("dispatch.show")}>
          {SHELVES.map((shelf) => (
            <Chip
              key={shelf}
              type="radio"
              name="shelf"
              checked={shelf === show}
              onChange={() => setShow(shelf)}
            >
              {t(`dispatch.tabs.${shelf}`)}
            </Chip>
          ))}
        </Chips>
        <Fields>
          <TextField
            type="search"
            maxLength={100}
            label={t("dispatch.search")}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
        </Fields>
      </div>
      <Failure error={error} />
      {!data && !error && <Loading />}
      {data && (
        <Panel
          title={`${t(`dispatch.tabs.${show}`)} (${data.total})`}
          actions={
            data.overdue > 0 && <Badge tone="bad">{t("dispatch.overdueCount", { n: data.overdue })}</Badge>
          }
        >
          <Parcels parcels={data.items} />
          {data.total > data.items.length && (
            <Hint>{t("dispatch.more", { shown: data.items.length, all: data.total })}</Hint>
          )}
        </Panel>
      )}
    </StaffPage>
  );
}

function Parcels({ parcels }: { parcels: Parcel[] }) {
  const { t } = useTranslation(["staff-extras", "staff"]);
  const { shortDate, time } = useFormats();
  const mayMark = useMay()("orders:edit");
  const marking = useOnce(toggleParcel);
  const marked = marking.isSuccess ? marking.variables : undefined;

  function when({ way, handedAt, dueAt, orderedAt }: Parcel) {
    if (handedAt) return t(`dispatch.done.${way}`, { day: shortDate(handedAt) });
    return t(dueAt ? "dispatch.due" : "dispatch.ordered", { day: shortDate(dueAt ?? orderedAt) });
  }
  function words({ title, detail, startsAt }: Parcel["contents"][number]) {
    if (startsAt) return `${t("dispatch.tickets", { title })}, ${shortDate(startsAt)} ${time(startsAt)}`;
    return detail ? `${title}, ${detail}` : title;
  }
  function button(parcel: Parcel) {
    const action = t(parcel.handedAt ? "dispatch.undo" : `dispatch.mark.${parcel.way}`);
    return (
      <Button
        aria-label={`${action}: ${parcel.number}`}
        busy={marking.isPending}
        onClick={() => marking.mutate(parcel)}
      >
        {action}
      </Button>
    );
  }
  return (
    <>
      <Table
        label={t("dispatch.title")}
        rows={parcels}
        rowKey={({ orderId, way, goods }) => `${orderId} ${way} ${goods}`}
        empty={t("dispatch.none")}
        columns={[
          {
            title: t("dispatch.order"),
            cell: ({ orderId, number }) => (
              <Link to="/staff/orders/$orderId" params={{ orderId }}>
                {number}
              </Link>
            ),
          },
          {
            title: t("dispatch.to"),
            cell: ({ name, address }) => (
              <div className={styles.lines}>
                <b>{name}</b>
                {address && addressText(address)}
              </div>
            ),
          },
          {
            title: t("dispatch.contents"),
            cell: ({ contents }) => (
              <div className={styles.lines}>
                {contents.map((thing) => (
                  <span key={words(thing)}>{`${thing.quantity} × ${words(thing)}`}</span>
                ))}
              </div>
            ),
          },
          {
            title: t("dispatch.when"),
            cell: (parcel) => (
              <>
                {when(parcel)} {parcel.overdue && <Badge tone="bad">{t("dispatch.overdue")}</Badge>}
              </>
            ),
          },
          {
            title: t("staff:common.actions"),
            bare: true,
            cell: (parcel) => mayMark && <div className={styles.buttons}>{button(parcel)}</div>,
          },
        ]}
      />
      <Failure error={marking.error} />
      <Done>
        {marked &&
          t(marked.handedAt ? "dispatch.undone" : `dispatch.marked.${marked.way}`, { number: marked.number })}
      </Done>
    </>
  );
}
