import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useNavigate, useSearch } from "@tanstack/react-router";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { historyQuery, type OrderGroup } from "@/api/orders";
import { useErrorText } from "@/api/useErrorText";
import { Button } from "@/ui/Button";
import { SelectField } from "@/ui/Field";
import { Notice } from "@/ui/Notice";
import { Loading, Message } from "@/ui/Page";
import { OrderCard } from "./OrderCard";
import styles from "./YourOrders.module.css";

const GROUPS = ["upcoming", "subscription", "reserved", "past", "returned"] as const;

/** A customer's orders by group, a page at a time, at all sites or one. */
export function YourOrders({ site }: { site: string | undefined }) {
  return <Orders key={site} site={site} />;
}

function Orders({ site }: { site: string | undefined }) {
  const { t } = useTranslation("checkout");
  const errorText = useErrorText();
  const navigate = useNavigate();
  const search = useSearch({ strict: false });
  const [{ group: chosen, offset }, show] = useState<{ group: OrderGroup | undefined; offset: number }>({
    group: GROUPS.find((name) => name === search.group),
    offset: 0,
  });
  const group = chosen ?? "upcoming";
  const {
    data: page,
    error,
    isPlaceholderData,
  } = useQuery({
    ...historyQuery({ group, site, offset }),
    placeholderData: keepPreviousData,
  });
  if (!page) return error ? <Notice>{`${t("orders.failed")} ${errorText(error)}`}</Notice> : <Loading />;
  const { items, counts, pageSize, sites } = page;
  const total = counts[group] ?? 0;
  // A subscriber's concerts are upcoming too, so they are not met by an empty list.
  if (!chosen && total === 0 && counts.subscription) show({ group: "subscription", offset: 0 });

  return (
    <div className={styles.orders} aria-busy={isPlaceholderData}>
      <div className={styles.groups}>
        {GROUPS.map((name) => (
          <button
            key={name}
            type="button"
            aria-pressed={name === group}
            onClick={() => show({ group: name, offset: 0 })}
          >
            {t(`orders.groups.${name}`)} <span>{counts[name]}</span>
          </button>
        ))}
      </div>
      {(sites.length > 1 || site) && (
        <SelectField
          label={t("orders.site")}
          value={site ?? ""}
          onChange={({ target }) =>
            navigate({ to: "/account/your-orders/{-$site}", params: { site: target.value || undefined } })
          }
        >
          <option value="">{t("orders.anySite")}</option>
          {sites.map(({ slug, name }) => (
            <option key={slug} value={slug}>
              {name}
            </option>
          ))}
        </SelectField>
      )}
      {total === 0 ? (
        <Message level={2} title={t("orders.none")} />
      ) : (
        <ul className={styles.orders}>
          {items.map((order) => (
            <OrderCard key={order.token} order={order} />
          ))}
        </ul>
      )}
      {total > pageSize && (
        <div className={styles.pages}>
          <Button busy={offset === 0} onClick={() => show({ group, offset: offset - pageSize })}>
            {t("orders.previous")}
          </Button>
          <p role="status">
            {t("orders.page", { page: offset / pageSize + 1, pages: Math.ceil(total / pageSize) })}
          </p>
          <Button
            busy={offset + pageSize >= total}
            onClick={() => show({ group, offset: offset + pageSize })}
          >
            {t("orders.next")}
          </Button>
        </div>
      )}
    </div>
  );
}
