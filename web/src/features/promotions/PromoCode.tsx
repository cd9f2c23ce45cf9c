import { useMutation } from "@tanstack/react-query";
import { useId, useState } from "react";
import { useTranslation } from "react-i18next";
import { type Basket, useBasket } from "@/api/basket";
import { codeOf } from "@/api/client";
import { enterPromoCode, removePromoCode } from "@/api/promotions";
import { useErrorText } from "@/api/useErrorText";
import { useFormats, useVenue } from "@/api/venue";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { FieldError, TextField } from "@/ui/Field";
import { Icon } from "@/ui/Icon";
import { Notice } from "@/ui/Notice";
import styles from "./Promotions.module.css";

/** The basket's promo code, or a form for one. A `folded` form is a button until it is wanted. */
export function PromoCode({ folded = false }: { folded?: boolean }) {
  const { t } = useTranslation();
  const { promoCodes } = useVenue();
  const basket = useBasket();
  const [unfolded, setUnfolded] = useState(false);
  if (basket?.promo) return <Applied promo={basket.promo} empty={basket.lines.length === 0} />;
  if (!promoCodes || basket?.rehearsal) return null;
  if (!folded || unfolded) return <Entry autoFocus={unfolded} />;
  return (
    <Button look="quiet" className={styles.start} onClick={() => setUnfolded(true)}>
      {t("promo.add")}
    </Button>
  );
}

function Entry({ autoFocus }: { autoFocus: boolean }) {
  const { t } = useTranslation();
  const errorText = useErrorText();
  const id = useId();
  const [code, setCode] = useState("");
  const enter = useMutation({ mutationFn: enterPromoCode });
  return (
    <form
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        if (!enter.isPending) enter.mutate(code);
      }}
    >
      <TextField
        label={t("promo.title")}
        autoFocus={autoFocus}
        autoComplete="off"
        autoCapitalize="characters"
        spellCheck={false}
        maxLength={200}
        aria-invalid={enter.isError || undefined}
        aria-describedby={enter.isError ? id : undefined}
        value={code}
        onChange={({ target }) => setCode(target.value)}
      />
      <Button type="submit" busy={enter.isPending}>
        {t("promo.apply")}
      </Button>
      <FieldError id={id} message={enter.isError ? errorText(enter.error) : undefined} />
    </form>
  );
}

function Applied({ promo, empty }: { promo: NonNullable<Basket["promo"]>; empty: boolean }) {
  const { t } = useTranslation();
  const { money, percent } = useFormats();
  const errorText = useErrorText();
  const remove = useMutation({ mutationFn: () => removePromoCode(false) });
  const release = useMutation({ mutationFn: () => removePromoCode(true) });
  const takesTickets = codeOf(remove.error) === "promo_code_in_use";
  const off = promo.share ? percent(promo.share) : promo.amount && money(promo.amount);
  const idle = !promo.applies && !empty;
  return (
    <div className={styles.stack}>
      <div className={styles.applied} data-applies={!idle || undefined} data-testid="promo-code">
        <Icon name="tag" />
        <p role="status">
          <b>{promo.code}</b>
          {off ? <span>{t("promo.off", { off })}</span> : null}
          {promo.unlocks && <span>{t("promo.unlocks")}</span>}
          {idle && <span>{t("promo.idle")}</span>}
        </p>
        <Button
          look="icon"
          aria-label={t("promo.remove")}
          busy={remove.isPending}
          onClick={() => remove.mutate()}
        >
          <Icon name="close" />
        </Button>
      </div>
      {remove.isError && !takesTickets && <Notice>{errorText(remove.error)}</Notice>}
      {takesTickets && (
        <Dialog
          title={t("promo.removeQuestion")}
          onDismiss={remove.reset}
          actions={
            <>
              <Button onClick={remove.reset}>{t("promo.keep")}</Button>
              <Button look="main" busy={release.isPending} onClick={() => release.mutate()}>
                {t("promo.release")}
              </Button>
            </>
          }
        >
          <p>{t("promo.takesTickets")}</p>
          {release.isError && <Notice>{errorText(release.error)}</Notice>}
        </Dialog>
      )}
    </div>
  );
}
