import { useId, useState } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/ui/Button";
import { FieldError } from "@/ui/Field";
import { Actions } from "./Layout";
import { PerformancePicker } from "./PerformancePicker";

interface Props {
  /** The ids that the list has. */
  listed: string[];
  onAdd: (id: string) => void;
  /** The refusal of the list. */
  error: string | undefined;
}

/** Adds a performance to a list. It offers drafts too, so that one can be set aside before anyone can buy it. */
export function DateAdder({ listed, onAdd, error }: Props) {
  const { t } = useTranslation("staff-promotions");
  const id = useId();
  const [picked, setPicked] = useState<string>();
  return (
    <>
      <PerformancePicker drafts value={picked} onChange={setPicked} />
      <Actions>
        <Button disabled={!picked || listed.includes(picked)} onClick={() => picked && onAdd(picked)}>
          {t("scope.performanceIds")}
        </Button>
      </Actions>
      <FieldError id={id} message={error} />
    </>
  );
}
