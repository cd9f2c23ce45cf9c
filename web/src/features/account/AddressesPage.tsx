import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { addressesQuery, deleteAddress, type SavedAddress, saveAddress } from "@/api/account";
import { useVenue } from "@/api/venue";
import { Button } from "@/ui/Button";
import { Eyebrow } from "@/ui/Page";
import styles from "./Account.module.css";
import { AddressLines } from "./AddressLines";
import { toAddress } from "./address";
import { Confirm } from "./Confirm";
import { Awaited } from "./Failed";
import { Group, Tick } from "./Fields";
import { FormAddress } from "./FormAddress";
import { FormSheet } from "./FormSheet";
import forms from "./Forms.module.css";
import { useAccountForm } from "./useAccountForm";

const ROLES = ["primary", "billing", "delivery"] as const;

export function AddressesPage() {
  const { t } = useTranslation("account");
  const query = useQuery(addressesQuery);
  const [editing, setEditing] = useState<Partial<SavedAddress>>();
  const [removing, setRemoving] = useState<SavedAddress>();
  const items = query.data?.items;
  return (
    <>
      <h1>{t("addresses.title")}</h1>
      <p className={styles.lead}>{t(items?.length === 0 ? "addresses.none" : "addresses.lead")}</p>
      {items ? (
        <>
          <ul className={styles.cards}>
            {items.map((address) => (
              <li key={address.id} className={styles.card}>
                <Eyebrow>
                  {ROLES.filter((role) => address[role])
                    .map((role) => t(`addresses.roles.${role}`))
                    .join(" · ") || t("addresses.roles.none")}
                </Eyebrow>
                <AddressLines address={address} />
                <div className={styles.cardActions}>
                  <Button look="quiet" onClick={() => setEditing(address)}>
                    {t("edit")} <span className="visually-hidden">{address.line1}</span>
                  </Button>
                  {!address.primary && (
                    <Button look="quiet" onClick={() => setRemoving(address)}>
                      {t("remove")} <span className="visually-hidden">{address.line1}</span>
                    </Button>
                  )}
                </div>
              </li>
            ))}
          </ul>
          <Button
            look="main"
            className={forms.start}
            onClick={() => setEditing({ primary: items.length === 0 })}
          >
            {t("addresses.add")}
          </Button>
        </>
      ) : (
        <Awaited query={query} />
      )}
      {editing && <AddressSheet address={editing} onClose={() => setEditing(undefined)} />}
      {removing && (
        <Confirm
          title={t("addresses.removeTitle")}
          remove={() => deleteAddress(removing.id)}
          onClose={() => setRemoving(undefined)}
        >
          <AddressLines address={removing} />
        </Confirm>
      )}
    </>
  );
}

function AddressSheet({ address, onClose }: { address: Partial<SavedAddress>; onClose: () => void }) {
  const { t } = useTranslation("account");
  const { defaultCountry } = useVenue();
  const { id, primary = false, billing = false, delivery = false } = address;
  const form = useAccountForm("save", {
    ...toAddress({ country: defaultCountry, ...address }),
    primary,
    billing,
    delivery,
  });
  return (
    <FormSheet
      title={t(id ? "addresses.edit" : "addresses.add")}
      submitLabel={t("save")}
      of={form}
      send={(values) => saveAddress(id, values)}
      onClose={onClose}
    >
      <FormAddress of={form} required />
      <Group legend={t("addresses.use")}>
        <div>
          {ROLES.filter((role) => role !== "primary" || !primary).map((role) => (
            <Tick key={role} {...form.form.register(role)}>
              {t(`addresses.as.${role}`)}
            </Tick>
          ))}
        </div>
        {primary && <p className={forms.hint}>{t("addresses.staysPrimary")}</p>}
      </Group>
    </FormSheet>
  );
}
