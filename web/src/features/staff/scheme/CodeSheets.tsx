import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { type AccessCode, issueAccessCode, setAccessCodeExpiry } from "@/api/staff/accessScheme";
import { useOnce } from "@/api/useOnce";
import { FormSheet } from "@/features/staff/counter/FormSheet";
import { useFieldErrors } from "@/features/staff/counter/words";
import { TimeField } from "@/features/staff/kit/Inputs";
import { Facts, Fields } from "@/features/staff/kit/Layout";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { TextField } from "@/ui/Field";

interface IssueProps {
  holder?: { firstName: string; lastName: string };
  onDismiss: () => void;
}

/** Asks for a name, and then shows the new code. */
export function IssueSheet({ holder, onDismiss }: IssueProps) {
  const { t } = useTranslation(["staff-giving", "staff"]);
  const [firstName, setFirstName] = useState(holder?.firstName ?? "");
  const [lastName, setLastName] = useState(holder?.lastName ?? "");
  const [expiresAt, setExpiresAt] = useState<string>();
  const issuing = useOnce((id) => issueAccessCode({ id, firstName, lastName, expiresAt }));
  const errors = useFieldErrors(issuing.error, ["firstName", "lastName", "expiresAt"]);
  if (issuing.data) {
    const { code, name } = issuing.data;
    return (
      <Dialog
        title={t("scheme.issuedTitle")}
        onDismiss={onDismiss}
        actions={<Button onClick={onDismiss}>{t("staff:common.close")}</Button>}
      >
        <Facts items={[[name, code]]} />
        <p>{t("scheme.issuedText")}</p>
      </Dialog>
    );
  }
  return (
    <FormSheet
      title={t("scheme.issue")}
      action={t("scheme.issueAct")}
      sending={issuing}
      error={errors.other}
      onDismiss={onDismiss}
    >
      <Fields>
        <TextField
          label={t("scheme.firstName")}
          value={firstName}
          error={errors.at("firstName")}
          onChange={({ target }) => setFirstName(target.value)}
        />
        <TextField
          label={t("scheme.lastName")}
          value={lastName}
          error={errors.at("lastName")}
          onChange={({ target }) => setLastName(target.value)}
        />
      </Fields>
      <TimeField
        label={t("scheme.expiresOptional")}
        value={expiresAt}
        error={errors.at("expiresAt")}
        onChange={setExpiresAt}
      />
    </FormSheet>
  );
}

export function ExpirySheet({ code, onDismiss }: { code: AccessCode; onDismiss: () => void }) {
  const { t } = useTranslation(["staff-giving", "staff"]);
  const [expiresAt, setExpiresAt] = useState(code.expiresAt);
  const saving = useMutation({
    mutationFn: () => setAccessCodeExpiry(code.id, expiresAt),
    onSuccess: onDismiss,
  });
  const errors = useFieldErrors(saving.error, ["expiresAt"]);
  return (
    <FormSheet
      title={code.name}
      action={t("staff:common.save")}
      sending={saving}
      error={errors.other}
      onDismiss={onDismiss}
    >
      <TimeField
        label={t("scheme.expiresOptional")}
        value={expiresAt}
        error={errors.at("expiresAt")}
        onChange={setExpiresAt}
      />
    </FormSheet>
  );
}
