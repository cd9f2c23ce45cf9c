import { useId } from "react";
import { useTranslation } from "react-i18next";
import { type Address, useCustomer } from "@/api/account";
import type { Schemas } from "@/api/client";
import { declareGiftAid } from "@/api/giving";
import { useVenue } from "@/api/venue";
import { toAddress } from "@/features/account/address";
import { Group, Tick } from "@/features/account/Fields";
import { FormAddress } from "@/features/account/FormAddress";
import { FormSheet } from "@/features/account/FormSheet";
import { useAccountForm } from "@/features/account/useAccountForm";
import { FieldError } from "@/ui/Field";
import styles from "./Giving.module.css";

interface Props {
  wording: Schemas["GiftaidWording"];
  home: Partial<Address> | undefined;
  onClose: () => void;
}

export function DeclarationSheet({ wording, home, onClose }: Props) {
  const { t } = useTranslation("giving");
  const customer = useCustomer();
  const errorId = useId();
  const country = useVenue().defaultCountry;
  const of = useAccountForm("save", { ...toAddress(home ?? { country }), taxpayer: false, past: false });
  const refusal = of.errorOf("taxpayer");
  return (
    <FormSheet
      title={t("aid.declaration")}
      submitLabel={t("aid.declare")}
      of={of}
      send={({ taxpayer, past, ...address }) => declareGiftAid({ taxpayer, past, address })}
      onClose={onClose}
    >
      <p>{t("aid.inName", { name: `${customer?.firstName} ${customer?.lastName}` })}</p>
      <div className={styles.wording}>
        <Tick
          aria-invalid={refusal ? true : undefined}
          aria-describedby={refusal && errorId}
          {...of.form.register("taxpayer", { required: t("errors.taxpayer_required") })}
        >
          {wording.taxpayer}
        </Tick>
        <FieldError id={errorId} message={refusal} />
        <Tick {...of.form.register("past")}>{wording.past}</Tick>
      </div>
      <Group legend={t("aid.home")}>
        <FormAddress of={of} required />
      </Group>
      <p className={styles.hint}>{t("aid.kept")}</p>
    </FormSheet>
  );
}
