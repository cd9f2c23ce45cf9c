import { useState } from "react";
import { useTranslation } from "react-i18next";
import { resend, type StaffOrder } from "@/api/staff/counter";
import { useOnce } from "@/api/useOnce";
import { Hint } from "@/features/staff/kit/Layout";
import { TextField } from "@/ui/Field";
import { FormSheet } from "./FormSheet";
import { useFieldErrors } from "./words";

interface Props {
  order: StaffOrder;
  /** Is given the words that say so. */
  onSent: (text: string) => void;
  onDismiss: () => void;
}

/** Mails the tickets again, or a reserved order's payment link. */
export function ResendSheet({ order, onSent, onDismiss }: Props) {
  const { t } = useTranslation("staff-counter");
  const [was] = useState(order.email);
  const [email, setEmail] = useState(was);
  const sending = useOnce(
    (id) => resend(order.id, { id, email, was }),
    (sent) => onSent(t("resend.sent", { email: sent.email })),
  );
  const errors = useFieldErrors(sending.error, ["email"]);
  return (
    <FormSheet
      title={t(order.status === "reserved" ? "reservation.mail" : "resend.title")}
      action={t("resend.send")}
      sending={sending}
      error={errors.other}
      onDismiss={onDismiss}
    >
      <TextField
        label={t("fields.email")}
        inputMode="email"
        required
        value={email}
        error={errors.at("email")}
        onChange={({ target }) => setEmail(target.value)}
      />
      <Hint>{t("resend.replaces")}</Hint>
    </FormSheet>
  );
}
