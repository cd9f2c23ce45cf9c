import { useEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import type { Verdict } from "@/api/staff/door";
import { Button } from "@/ui/Button";
import { TextField } from "@/ui/Field";
import styles from "./Door.module.css";

/** Takes a number from fingers, or from a scanner that acts as a keyboard and ends with Enter or Tab. */
export function NumberForm({ onNumber }: { onNumber: (number: string) => Promise<Verdict | undefined> }) {
  const { t } = useTranslation("staff-door");
  const field = useRef<HTMLInputElement>(null);

  // A scanner types wherever the focus is, and its Enter would press the button last used.
  useEffect(() => {
    function catchTyping({ key, target, ctrlKey, metaKey }: KeyboardEvent) {
      if (key.length !== 1 || key === " " || ctrlKey || metaKey) return;
      if (target instanceof Element && target.closest("input, dialog")) return;
      field.current?.focus({ preventScroll: true });
      field.current?.select();
    }
    document.addEventListener("keydown", catchTyping);
    return () => document.removeEventListener("keydown", catchTyping);
  }, []);

  async function submit() {
    const input = field.current;
    const number = input?.value.trim();
    if (!input || !number) return;
    input.value = "";
    const verdict = await onNumber(number);
    if (verdict?.outcome !== "unknown" || input.value) return;
    // It comes back to be corrected, selected so that the next scan replaces it.
    input.value = number;
    input.focus();
    input.select();
  }

  return (
    <form
      className={styles.number}
      onSubmit={(event) => {
        event.preventDefault();
        void submit();
      }}
    >
      <TextField
        ref={field}
        label={t("door.number")}
        inputMode="numeric"
        enterKeyHint="go"
        autoComplete="off"
        onKeyDown={(event) => {
          const { value, selectionStart, selectionEnd } = event.currentTarget;
          if (event.key !== "Tab" || event.shiftKey || !value.trim() || selectionStart !== selectionEnd)
            return;
          event.preventDefault();
          void submit();
        }}
      />
      <Button type="submit">{t("door.check")}</Button>
    </form>
  );
}
