import { useMutation, useSuspenseQuery } from "@tanstack/react-query";
import { useParams } from "@tanstack/react-router";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { answer, client } from "@/api/client";
import { useErrorText } from "@/api/useErrorText";
import { useVenue } from "@/api/venue";
import styles from "@/features/payment/Sandbox.module.css";
import { Button, buttonClass } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { Option } from "@/ui/Options";

/** Stands where a real provider's page for a mandate would. */
export function SandboxMandate() {
  const { t } = useTranslation(["memberships", "payment"]);
  const errorText = useErrorText();
  const venue = useVenue();
  const [bounces, setBounces] = useState(false);
  const params = { path: useParams({ from: "/sandbox/mandates/$reference" }) };
  const { data: mandate } = useSuspenseQuery({
    queryKey: ["sandbox", params.path.reference],
    queryFn: () => answer(client.GET("/api/v1/sandbox/mandates/{reference}", { params })),
  });
  const decide = useMutation({
    mutationFn: (approve: boolean) =>
      answer(client.POST("/sandbox/mandates/{reference}", { params, body: { approve, bounces } })),
    onSuccess: ({ returnUrl }) => location.replace(returnUrl),
  });
  const busy = decide.isPending || decide.isSuccess;
  return (
    <div className={styles.sandbox}>
      <section className={styles.terminal}>
        <p className={styles.stamp}>{t("payment:sandbox.stamp")}</p>
        <h1>{t("sandbox.title", { venue: venue.name })}</h1>
        <p>
          <strong>{t(`methods.${mandate.method}`)}</strong>
        </p>
        {mandate.state === "open" ? (
          <>
            <p>{t("sandbox.text")}</p>
            <Option type="checkbox" checked={bounces} onChange={({ target }) => setBounces(target.checked)}>
              {t("sandbox.bounces")}
            </Option>
            {decide.isError && <Notice>{errorText(decide.error)}</Notice>}
            <Button look="main" busy={busy} onClick={() => decide.mutate(true)}>
              {t("sandbox.approve")}
            </Button>
            <Button busy={busy} onClick={() => decide.mutate(false)}>
              {t("sandbox.refuse")}
            </Button>
          </>
        ) : (
          <a href={mandate.returnUrl} className={buttonClass("main")}>
            {t("payment:sandbox.return")}
          </a>
        )}
      </section>
    </div>
  );
}
