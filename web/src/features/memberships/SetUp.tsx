import { useMutation } from "@tanstack/react-query";
import { useId, useState } from "react";
import { useTranslation } from "react-i18next";
import { type Membership, startAutoRenew } from "@/api/memberships";
import { useErrorText } from "@/api/useErrorText";
import { Button } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { Option, Options } from "@/ui/Options";
import styles from "./Memberships.module.css";
import { useWords } from "./useWords";

interface Props {
  membership: Membership;
  setup: NonNullable<Membership["setup"]>;
}

/** States what a mandate allows, and leads to the page where it is given. */
export function SetUp({ membership: { id, months }, setup }: Props) {
  const { t } = useTranslation("memberships");
  const { day, money, term } = useWords();
  const errorText = useErrorText();
  const name = useId();
  const [chosen, setChosen] = useState(setup.wish);
  const method = setup.methods.find((offered) => offered === chosen) ?? setup.methods[0] ?? "card";
  const start = useMutation({ mutationFn: () => startAutoRenew(id, { method, expectedPrice: setup.price }) });
  return (
    <div className={styles.stack}>
      <Options legend={t("setup.legend")}>
        {setup.methods.map((offered) => (
          <Option key={offered} name={name} checked={offered === method} onChange={() => setChosen(offered)}>
            <b>{t(`methods.${offered}`)}</b>
          </Option>
        ))}
      </Options>
      <p className={styles.small}>
        {t("setup.consent", { amount: money(setup.price), term: term(months), date: day(setup.firstAt) })}
      </p>
      {start.isError && <Notice>{errorText(start.error)}</Notice>}
      <Button look="main" busy={start.isPending} onClick={() => start.mutate()}>
        {t("setup.agree")}
      </Button>
    </div>
  );
}
