import type { FormEvent } from "react";
import {
  type DefaultValues,
  type FieldError,
  type FieldValues,
  get,
  type Path,
  useForm,
} from "react-hook-form";
import { useTranslation } from "react-i18next";
import { ApiError } from "@/api/client";
import { useErrorText } from "@/api/useErrorText";
import type texts from "@/locales/en/account.json";

export type FieldName = keyof typeof texts.fields;
export type Failure = keyof typeof texts.failed;

/** Words an error. Where its cause says nothing to the reader, it says what could not be done. */
export function useFailureText(): (failure: Failure, error: unknown) => string {
  const { t } = useTranslation("account");
  const errorText = useErrorText();
  return (failure, error) =>
    error instanceof ApiError && error.code !== "internal_error" ? errorText(error) : t(`failed.${failure}`);
}

/** A form whose errors, the server's too, stand beside their fields, and which keeps what was typed. */
export function useAccountForm<Values extends FieldValues>(failure: Failure, defaultValues: Values) {
  const { t } = useTranslation("account");
  const failureText = useFailureText();
  const form = useForm<Values>({ defaultValues: defaultValues as DefaultValues<Values> });
  const { errors, isSubmitting } = form.formState;
  const errorOf = (name: string): string | undefined =>
    (get(errors, name) as FieldError | undefined)?.message;

  /** The props of a text field. */
  function field(name: Path<Values> & FieldName, need: "required" | "optional" = "required") {
    const label = t(`fields.${name as FieldName}`);
    const validate = (value: string) =>
      need === "optional" || value.trim() !== "" || t("required", { label });
    return {
      label: need === "optional" ? t("optional", { label }) : label,
      error: errorOf(name),
      "aria-required": need === "required",
      ...form.register(name, { validate }),
    };
  }

  /** The props of the form element. */
  function submits(send: (values: Values) => Promise<unknown>) {
    const submit = form.handleSubmit(async (values, event) => {
      try {
        await send(values);
      } catch (error) {
        const name = (error instanceof ApiError && error.problem.field) || "";
        const control = (event?.target as HTMLFormElement | undefined)?.elements.namedItem(name);
        form.setError(control ? (name as Path<Values>) : "root", { message: failureText(failure, error) });
        if (control instanceof HTMLElement) control.focus();
      }
    });
    return {
      noValidate: true,
      onSubmit(event: FormEvent) {
        // A form in a sheet may lie inside another.
        event.stopPropagation();
        return isSubmitting ? event.preventDefault() : submit(event);
      },
    };
  }

  return {
    form,
    field,
    submits,
    errorOf,
    busy: isSubmitting,
    failed: errors.root?.message,
  };
}

export type AccountForm<Values extends FieldValues> = ReturnType<typeof useAccountForm<Values>>;
