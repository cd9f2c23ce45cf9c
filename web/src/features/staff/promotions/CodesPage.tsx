import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { type PromoCode, promoCodesQuery } from "@/api/staff/promotions";
import { useFormats, useVenue } from "@/api/venue";
import { Failure } from "@/features/staff/kit/Failure";
import { Actions, Badge, Fields, StaffPage } from "@/features/staff/kit/Layout";
import { Table } from "@/features/staff/kit/Table";
import { useSettled } from "@/features/staff/kit/useSettled";
import { Button, buttonClass } from "@/ui/Button";
import { TextField } from "@/ui/Field";
import { Notice } from "@/ui/Notice";
import { Loading } from "@/ui/Page";

const PAGE = 50;

export function StateBadge({ state }: Pick<PromoCode, "state">) {
  const { t } = useTranslation("staff-promotions");
  const tones = {
    active: "good",
    paused: "warn",
    usedUp: "warn",
    coming: undefined,
    ended: undefined,
  } as const;
  return <Badge tone={tones[state]}>{t(`state.${state}`)}</Badge>;
}

export function CodesPage() {
  const { t } = useTranslation(["staff-promotions", "staff"]);
  const { money, percent, shortDate } = useFormats();
  const { promoCodes } = useVenue();
  const [typed, setTyped] = useState("");
  const [offset, setOffset] = useState(0);
  const q = useSettled(typed);
  const { data, error, isPending } = useQuery({
    ...promoCodesQuery({ q, limit: PAGE, offset }),
    placeholderData: keepPreviousData,
  });
  const gives = (code: PromoCode) =>
    [
      code.percent && t("list.off", { off: percent(code.percent * 100) }),
      code.amount && t("list.off", { off: money(code.amount) }),
      code.programmeId && t("list.programme"),
      code.priority && t("list.priority"),
      code.unlockedPriceTypeIds && t("list.prices"),
    ]
      .filter(Boolean)
      .join(", ");
  const days = ({ from, until }: PromoCode) =>
    from || until ? [from, until].map((day) => (day ? shortDate(day) : "")).join(" – ") : t("list.always");

  return (
    <StaffPage
      title={t("title")}
      actions={
        <>
          <Link to="/staff/reports" search={{ report: "promo-codes" }} className={buttonClass("plain")}>
            {t("list.report")}
          </Link>
          <Link to="/staff/promo-codes/$codeId" params={{ codeId: "new" }} className={buttonClass("main")}>
            {t("new")}
          </Link>
        </>
      }
    >
      {!promoCodes && <Notice>{t("list.switchedOff")}</Notice>}
      <Fields>
        <TextField
          type="search"
          label={t("staff:common.search")}
          maxLength={200}
          value={typed}
          onChange={({ target }) => {
            setTyped(target.value);
            setOffset(0);
          }}
        />
      </Fields>
      <Failure error={error} />
      {isPending && <Loading />}
      {data && (
        <Table
          label={t("title")}
          rows={data.items}
          rowKey={({ id }) => id}
          empty={t(q ? "list.noMatch" : "list.none")}
          columns={[
            {
              title: t("form.code"),
              cell: ({ id, code }) => (
                <Link to="/staff/promo-codes/$codeId" params={{ codeId: id }}>
                  {code}
                </Link>
              ),
            },
            { title: t("list.state"), cell: ({ state }) => <StateBadge state={state} /> },
            { title: t("form.gives"), cell: gives },
            { title: t("list.valid"), cell: days },
            {
              title: t("list.uses"),
              numeric: true,
              cell: ({ uses, mostUses }) => (mostUses ? `${uses} / ${mostUses}` : uses),
            },
            { title: t("form.note"), cell: ({ note }) => note },
          ]}
        />
      )}
      {data && (offset > 0 || data.total > PAGE) && (
        <Actions>
          <Button disabled={offset === 0} onClick={() => setOffset(offset - PAGE)}>
            {t("list.newer")}
          </Button>
          <Button disabled={offset + PAGE >= data.total} onClick={() => setOffset(offset + PAGE)}>
            {t("list.older")}
          </Button>
        </Actions>
      )}
    </StaffPage>
  );
}
