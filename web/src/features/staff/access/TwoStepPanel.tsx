import { useMutation, useSuspenseQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import {
  confirmTotp,
  offerTotp,
  type Proof,
  securityQuery,
  stopTotp,
  type TotpOffer,
} from "@/api/staff/access";
import { useMe } from "@/api/staff/me";
import { Actions, Badge, Hint, Panel } from "@/features/staff/kit/Layout";
import { Button } from "@/ui/Button";
import { TextField } from "@/ui/Field";
import { Notice } from "@/ui/Notice";
import styles from "./Access.module.css";
import { CodeField, FormDialog, Username, useRefusal } from "./Form";
import { CopyButton, ShownOnce } from "./Secret";

export function TwoStepPanel() {
  const { t } = useTranslation("staff-access");
  const { totp, totpRequired, recoveryCodesLeft } = useSuspenseQuery(securityQuery).data;
  const [asking, setAsking] = useState<"setUp" | "turnOff">();
  const [offer, setOffer] = useState<TotpOffer>();
  const onDismiss = () => setAsking(undefined);
  const state = <Badge tone={totp ? "good" : undefined}>{t(totp ? "twoStep.on" : "twoStep.off")}</Badge>;

  return (
    <Panel title={t("twoStep.title")} actions={state}>
      {totpRequired && !totp && <Notice>{t("errors.totp_required")}</Notice>}
      <p>{t("twoStep.lead")}</p>
      {totp && <Hint>{t("twoStep.left", { count: recoveryCodesLeft })}</Hint>}
      <Actions>
        <Button look={totp ? "plain" : "main"} onClick={() => setAsking("setUp")}>
          {t(totp ? "twoStep.replace" : "twoStep.setUp")}
        </Button>
        {totp && !totpRequired && (
          <Button onClick={() => setAsking("turnOff")}>{t("twoStep.turnOff")}</Button>
        )}
      </Actions>
      {asking === "setUp" && (
        <ProofDialog
          action={t("twoStep.continue")}
          act={async (proof) => setOffer(await offerTotp(proof))}
          onDismiss={onDismiss}
        />
      )}
      {asking === "turnOff" && (
        <ProofDialog action={t("twoStep.turnOff")} act={stopTotp} onDismiss={onDismiss} />
      )}
      {offer && !asking && <Scan offer={offer} onDismiss={() => setOffer(undefined)} />}
    </Panel>
  );
}

interface ProofProps {
  action: string;
  act: (proof: Proof) => Promise<void>;
  onDismiss: () => void;
}

function ProofDialog({ action, act, onDismiss }: ProofProps) {
  const { t } = useTranslation("staff-access");
  const { email } = useMe();
  const { totp } = useSuspenseQuery(securityQuery).data;
  const prove = useMutation({ mutationFn: act, onSuccess: onDismiss });
  const { field, rest } = useRefusal(prove.error, "currentPassword", "code");
  return (
    <FormDialog
      title={t("twoStep.prove")}
      action={action}
      sending={prove}
      onSend={(typed) => prove.mutate({ currentPassword: typed("currentPassword"), code: typed("code") })}
      onDismiss={onDismiss}
    >
      <Username email={email} />
      <TextField
        {...field("currentPassword")}
        label={t("fields.password")}
        type="password"
        autoComplete="current-password"
      />
      {totp && <CodeField {...field("code")} />}
      {rest}
    </FormDialog>
  );
}

function Scan({ offer, onDismiss }: { offer: TotpOffer; onDismiss: () => void }) {
  const { t } = useTranslation("staff-access");
  const confirm = useMutation({ mutationFn: confirmTotp });
  const { field, rest } = useRefusal(confirm.error, "code");
  if (confirm.data)
    return (
      <ShownOnce title={t("twoStep.recovery")} onDismiss={onDismiss}>
        <p>{t("twoStep.recoveryLead")}</p>
        <ul className={styles.codes}>
          {confirm.data.codes.map((code) => (
            <li key={code}>{code}</li>
          ))}
        </ul>
        <CopyButton text={confirm.data.codes.join("\n")} />
      </ShownOnce>
    );
  return (
    <FormDialog
      title={t("twoStep.scan")}
      action={t("twoStep.turnOn")}
      sending={confirm}
      onSend={(typed) => confirm.mutate(typed("code"))}
      onDismiss={onDismiss}
    >
      <img className={styles.qr} src={offer.qr} alt={t("twoStep.qr")} width={200} height={200} />
      <p>
        {t("twoStep.scanLead")} <a href={offer.uri}>{t("twoStep.openApp")}</a>
      </p>
      <p>
        <span className={styles.second}>{t("twoStep.key")}</span>
        <code className={styles.key}>
          {offer.secret.match(/.{1,4}/g)?.map((group, place) => (
            <span key={place}>{group}</span>
          ))}
        </code>
      </p>
      <CodeField {...field("code")} label={t("twoStep.code")} inputMode="numeric" />
      {rest}
    </FormDialog>
  );
}
