import { useMutation } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { bookFor } from "@/api/staff/onBehalf";
import { Failure } from "@/features/staff/kit/Failure";
import { Button } from "@/ui/Button";

export function BookFor({ id, name, next }: { id: string; name: string; next?: string }) {
  const { t } = useTranslation("staff-links");
  const start = useMutation({ mutationFn: () => bookFor(id, next) });
  return (
    <>
      <Button
        aria-label={t("onBehalf.startFor", { name })}
        busy={start.isPending}
        onClick={() => start.mutate()}
      >
        {t("onBehalf.start")}
      </Button>
      <Failure error={start.error} />
    </>
  );
}
