import { type ComponentProps, type ReactNode, useId, useState } from "react";
import { useTranslation } from "react-i18next";
import { useVenue } from "@/api/venue";
import { Button } from "@/ui/Button";
import { TextField } from "@/ui/Field";
import { Icon } from "@/ui/Icon";
import styles from "./Forms.module.css";

type FieldProps = ComponentProps<typeof TextField>;

/** Not of type "email", which would rewrite a domain with å and refuse a pasted "Name <address>". */
export function EmailField(props: FieldProps) {
  return (
    <TextField
      inputMode="email"
      autoComplete="username"
      autoCapitalize="none"
      spellCheck={false}
      {...props}
    />
  );
}

/** `fresh` is a password being chosen, and shows the rule. */
export function PasswordField({ fresh, ...props }: FieldProps & { fresh?: boolean }) {
  const { t } = useTranslation("account");
  const { passwordMin: min, passwordMax: max } = useVenue();
  const [shown, setShown] = useState(false);
  const ruleId = useId();
  const rule = fresh && !props.error;
  // Password managers read this when they make one up. A maxLength would cut a pasted one short unseen.
  const passwordrules = `minlength: ${min}; maxlength: ${max}; required: lower; required: upper; required: digit;`;
  return (
    <div className={styles.password}>
      <TextField
        type={shown ? "text" : "password"}
        autoComplete={fresh ? "new-password" : "current-password"}
        autoCapitalize="none"
        spellCheck={false}
        {...(fresh && { passwordrules })}
        {...(rule && { "aria-describedby": ruleId })}
        {...props}
      />
      <Button
        look="icon"
        className={styles.reveal}
        aria-label={t("reveal")}
        aria-pressed={shown}
        onClick={() => setShown(!shown)}
      >
        <Icon name="eye" />
      </Button>
      {rule && (
        <p id={ruleId} className={styles.hint}>
          {t("passwordRule", { min, max })}
        </p>
      )}
    </div>
  );
}

/** Tells a password manager whose password a form is about. */
export function Username({ email }: { email: string }) {
  return <input hidden readOnly autoComplete="username" value={email} />;
}

export function Tick({ children, ...input }: ComponentProps<"input">) {
  return (
    <label className={styles.tick}>
      <input type="checkbox" {...input} />
      {children}
    </label>
  );
}

export function Group({ legend, children }: { legend: string; children: ReactNode }) {
  return (
    <fieldset className={styles.group}>
      <legend>{legend}</legend>
      {children}
    </fieldset>
  );
}

/** Says that something went well. It is always rendered, so that screen readers hear its text arrive. */
export function Done({ children }: { children: ReactNode }) {
  return (
    <p role="status" className={children ? styles.done : "visually-hidden"}>
      {children}
    </p>
  );
}
