import { useId, useState } from "react";
import { useTranslation } from "react-i18next";
import { FieldError, TextField } from "@/ui/Field";
import styles from "./Food.module.css";

interface Props {
  /** 0 until a number is chosen. */
  value: number;
  /** The numbers up to this are chosen with a tap. */
  listed: number;
  /** A larger number can be typed. */
  orMore?: boolean;
  error: string | undefined;
  onChange: (value: number) => void;
}

export function Guests({ value, listed, orMore, error, onChange }: Props) {
  const { t } = useTranslation("food");
  const id = useId();
  const [typed, setTyped] = useState(orMore && value > listed ? String(value) : undefined);
  function type(text: string) {
    setTyped(text);
    onChange(/^\d{1,6}$/.test(text.trim()) ? Number(text) : 0);
  }
  return (
    <div className={styles.part}>
      <fieldset className={styles.numbers} aria-describedby={error ? id : undefined}>
        <legend>{t("covers")}</legend>
        <div>
          {Array.from({ length: listed }, (_, index) => index + 1).map((number) => (
            <label key={number}>
              <input
                type="radio"
                name={id}
                checked={typed === undefined && value === number}
                onChange={() => {
                  setTyped(undefined);
                  onChange(number);
                }}
              />
              {number}
            </label>
          ))}
          {orMore && (
            <label>
              <input
                type="radio"
                name={id}
                checked={typed !== undefined}
                onChange={() => type(String(listed + 1))}
              />
              {t("moreThan", { max: listed })}
            </label>
          )}
        </div>
      </fieldset>
      {typed === undefined ? (
        <FieldError id={id} message={error} />
      ) : (
        <TextField
          label={t("howMany")}
          inputMode="numeric"
          autoComplete="off"
          value={typed}
          error={error}
          onChange={({ target }) => type(target.value)}
        />
      )}
    </div>
  );
}
