import { useMutation } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { codeOf, type Schemas } from "@/api/client";
import { setBestPackageSeats } from "@/api/packages";
import { useErrorText } from "@/api/useErrorText";
import { Button } from "@/ui/Button";
import { Notice } from "@/ui/Notice";

export const useBest = (id: string, onSuccess?: () => void) =>
  useMutation({
    scope: { id: `package ${id}` },
    mutationFn: (wish: Schemas["PackagesWish"]) => setBestPackageSeats(id, wish),
    onSuccess,
  });

/** Why no seats were held, with the offer to sit apart if that would do. */
export function BestRefusal({ best }: { best: ReturnType<typeof useBest> }) {
  const { t } = useTranslation("picker");
  const errorText = useErrorText();
  if (!best.isError) return null;
  return (
    <>
      <Notice>{errorText(best.error)}</Notice>
      {codeOf(best.error) === "package_would_split" && (
        <Button onClick={() => best.mutate({ ...best.variables, allowSplit: true })}>
          {t("best.acceptSplit")}
        </Button>
      )}
    </>
  );
}
