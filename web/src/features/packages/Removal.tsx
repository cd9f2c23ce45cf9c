import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { removePackage } from "@/api/packages";
import { useErrorText } from "@/api/useErrorText";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Icon } from "@/ui/Icon";
import { Notice } from "@/ui/Notice";
import type { Choice, Evening } from "./choice";

interface Props {
  label: string;
  remove: () => Promise<unknown>;
  /** Without a warning, it is done at once. */
  warning?: { title: string; text: string };
  children?: ReactNode;
}

function Removal({ label, remove, warning, children }: Props) {
  const { t } = useTranslation(["packages", "shop"]);
  const errorText = useErrorText();
  const [asking, setAsking] = useState(false);
  const removing = useMutation({ mutationFn: remove, onError: () => setAsking(true) });
  function close() {
    setAsking(false);
    removing.reset();
  }
  return (
    <>
      <Button
        look={children ? "quiet" : "icon"}
        aria-label={label}
        busy={removing.isPending}
        onClick={() => (warning ? setAsking(true) : removing.mutate())}
      >
        {children ?? <Icon name="close" />}
      </Button>
      {asking && (
        <Dialog
          title={warning?.title ?? label}
          onDismiss={close}
          actions={
            <>
              <Button onClick={close}>{t("shop:basket.keep")}</Button>
              <Button look="main" busy={removing.isPending} onClick={() => removing.mutate()}>
                {t("remove.action")}
              </Button>
            </>
          }
        >
          {warning && <p>{warning.text}</p>}
          {removing.isError && <Notice>{errorText(removing.error)}</Notice>}
        </Dialog>
      )}
    </>
  );
}

function useWarning({ name, facts }: Choice) {
  const { t } = useTranslation("packages");
  return (text: string) => ({
    title: t("remove.title", { name }),
    text: facts.super ? `${text} ${t("remove.super")}` : text,
  });
}

export function RemovePackage({ choice }: { choice: Choice }) {
  const { t } = useTranslation(["packages", "shop"]);
  return (
    <Removal
      label={t("shop:basket.remove", { name: choice.name })}
      remove={() => removePackage(choice.id)}
      warning={useWarning(choice)(t("remove.all"))}
    >
      {t("remove.action")}
    </Removal>
  );
}

/** A flex package lets a concert go. The others go with it. */
export function RemoveConcert({
  choice,
  evening: [{ title, performanceId }],
}: {
  choice: Choice;
  evening: Evening;
}) {
  const { t } = useTranslation(["packages", "shop"]);
  const whole = useWarning(choice)(t("remove.whole", { title }));
  const count = choice.facts.fewest ?? 0;
  const lastNeeded = choice.whole && choice.evenings.length === count;
  const belowMinimum = { title: t("remove.title", { name: title }), text: t("remove.minimum", { count }) };
  return (
    <Removal
      label={t("shop:basket.remove", { name: title })}
      remove={() => removePackage(choice.id, performanceId)}
      warning={choice.facts.type !== "flex" ? whole : lastNeeded ? belowMinimum : undefined}
    />
  );
}
