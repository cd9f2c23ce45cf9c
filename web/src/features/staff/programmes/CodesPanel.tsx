import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { addPromoCode, promoCodesQuery } from "@/api/staff/promotions";
import { Failure } from "@/features/staff/kit/Failure";
import { Actions, Fields, Hint, Panel, Stack } from "@/features/staff/kit/Layout";
import { Table } from "@/features/staff/kit/Table";
import { StateBadge } from "@/features/staff/promotions/CodesPage";
import { Button } from "@/ui/Button";
import { TextField } from "@/ui/Field";

const PAGE = 50;
const BLANK = { code: "", note: "" };

/** A programme's codes. Each is a promo code, whose own page has its discount and limits. */
export function CodesPanel({ programmeId }: { programmeId: string }) {
  const { t } = useTranslation(["staff-special", "staff-promotions"]);
  const [offset, setOffset] = useState(0);
  const [typed, setTyped] = useState(BLANK);
  const { data, error } = useQuery({
    ...promoCodesQuery({ q: "", limit: PAGE, offset, programmeId: Number(programmeId) }),
    placeholderData: keepPreviousData,
  });
  const adding = useMutation({
    mutationFn: () => addPromoCode({ ...typed, programmeId }),
    onSuccess: () => setTyped(BLANK),
  });
  return (
    <Panel title={t("programme.codes")}>
      <Hint>{t("programme.codesHint")}</Hint>
      <Failure error={error} />
      {data && (
        <Table
          label={t("programme.codes")}
          rows={data.items}
          rowKey={({ id }) => id}
          empty={t("programme.noCodes")}
          columns={[
            {
              title: t("staff-promotions:form.code"),
              cell: ({ id, code }) => (
                <Link to="/staff/promo-codes/$codeId" params={{ codeId: id }}>
                  {code}
                </Link>
              ),
            },
            { title: t("programme.holder"), cell: ({ note }) => note },
            { title: t("staff-promotions:list.state"), cell: ({ state }) => <StateBadge state={state} /> },
            { title: t("programme.orders"), numeric: true, cell: ({ uses }) => uses },
          ]}
        />
      )}
      {data && (offset > 0 || data.total > PAGE) && (
        <Actions>
          <Button disabled={offset === 0} onClick={() => setOffset(offset - PAGE)}>
            {t("staff-promotions:list.newer")}
          </Button>
          <Button disabled={offset + PAGE >= data.total} onClick={() => setOffset(offset + PAGE)}>
            {t("staff-promotions:list.older")}
          </Button>
        </Actions>
      )}
      <form
        onSubmit={(event) => {
          event.preventDefault();
          if (!adding.isPending) adding.mutate();
        }}
      >
        <Stack>
          <Fields>
            <TextField
              required
              autoComplete="off"
              spellCheck={false}
              maxLength={40}
              label={t("programme.newCode")}
              value={typed.code}
              onChange={({ target }) => setTyped({ ...typed, code: target.value })}
            />
            <TextField
              maxLength={200}
              label={t("programme.holder")}
              value={typed.note}
              onChange={({ target }) => setTyped({ ...typed, note: target.value })}
            />
          </Fields>
          <Failure error={adding.error} />
          <Actions>
            <Button type="submit" busy={adding.isPending}>
              {t("programme.addCode")}
            </Button>
          </Actions>
        </Stack>
      </form>
    </Panel>
  );
}
