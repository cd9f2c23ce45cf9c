import { useMutation, useSuspenseQuery } from "@tanstack/react-query";
import { useParams } from "@tanstack/react-router";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useBasket } from "@/api/basket";
import { answer, client, type Schemas } from "@/api/client";
import { useErrorText } from "@/api/useErrorText";
import { useVenue } from "@/api/venue";
import { HeldFor } from "@/features/basket/HeldFor";
import styles from "@/features/payment/Sandbox.module.css";
import { useWording } from "@/features/payment/useWording";
import { Button, buttonClass } from "@/ui/Button";
import { SelectField, TextField } from "@/ui/Field";
import { Notice } from "@/ui/Notice";
import { Loading } from "@/ui/Page";

type Outcome = Schemas["DecisionBody"]["outcome"];

const VISA = { brand: "visa", last4: "4242" } as const;
const TEST_CARDS = [VISA, { brand: "mastercard", last4: "4444" }] as const;

/** Stands where a real provider's payment page would. */
export function SandboxPage() {
  const { t, ready } = useTranslation("payment");
  const { charge, cardName } = useWording();
  const [card, setCard] = useState<(typeof TEST_CARDS)[number]>(VISA);
  const [holder, setHolder] = useState("");
  const errorText = useErrorText();
  const venue = useVenue();
  const basket = useBasket();
  const params = { path: useParams({ from: "/sandbox/$reference" }) };
  const { data: payment, refetch } = useSuspenseQuery({
    queryKey: ["sandbox", params.path.reference],
    queryFn: () => answer(client.GET("/api/v1/sandbox/{reference}", { params })),
    refetchOnWindowFocus: "always",
  });
  const decide = useMutation({
    mutationFn: (outcome: Outcome) =>
      answer(client.POST("/sandbox/{reference}", { params, body: { outcome, brand: card.brand, holder } })),
    // Replaced, so that Back from the tickets does not lead to a finished payment.
    onSuccess: ({ returnUrl }) => location.replace(returnUrl),
    onError: () => refetch(),
  });
  const busy = decide.isPending || decide.isSuccess;

  if (!ready) return <Loading />;
  return (
    <div className={styles.sandbox}>
      <section className={styles.terminal}>
        <p className={styles.stamp}>{t("sandbox.stamp")}</p>
        <h1>{t("sandbox.title", { venue: venue.name })}</h1>
        <p className={styles.amount}>{charge(payment.amount, payment.currency)}</p>
        <p>
          <strong>{payment.savedCard ? cardName(payment.savedCard) : t(`methods.${payment.method}`)}</strong>
        </p>
        {payment.state === "open" ? (
          <>
            <p>{t("sandbox.text")}</p>
            {payment.saveCard && (
              <>
                <SelectField
                  label={t("sandbox.card")}
                  value={card.brand}
                  onChange={(event) => setCard(TEST_CARDS[event.target.selectedIndex] ?? VISA)}
                >
                  {TEST_CARDS.map((test) => (
                    <option key={test.brand} value={test.brand}>
                      {cardName(test)}
                    </option>
                  ))}
                </SelectField>
                <TextField
                  label={t("sandbox.holder")}
                  value={holder}
                  maxLength={100}
                  autoComplete="off"
                  onChange={(event) => setHolder(event.target.value)}
                />
              </>
            )}
            {decide.isError && <Notice>{errorText(decide.error)}</Notice>}
            <Button look="main" busy={busy} onClick={() => decide.mutate("paid")}>
              {t("sandbox.pay")}
            </Button>
            <Button busy={busy} onClick={() => decide.mutate("declined")}>
              {t(payment.method === "card" ? "sandbox.decline" : "sandbox.declineInApp")}
            </Button>
            <Button look="quiet" busy={busy} onClick={() => decide.mutate("cancelled")}>
              {t("sandbox.cancel")}
            </Button>
            {basket?.paying && <HeldFor deadline={basket.heldUntil} />}
          </>
        ) : (
          <>
            <Notice>{t(payment.state === "paid" ? "sandbox.paid" : "sandbox.closed")}</Notice>
            <a href={payment.returnUrl} className={buttonClass("main")}>
              {t("sandbox.return")}
            </a>
          </>
        )}
      </section>
    </div>
  );
}
