import { useMutation } from "@tanstack/react-query";
import { useNavigate } from "@tanstack/react-router";
import { type FormEvent, type Ref, useLayoutEffect, useRef, useState } from "react";
import type { Basket } from "@/api/basket";
import { type StepName, type Steps, stepsQuery } from "@/api/checkout";
import { ApiError, queryClient } from "@/api/client";
import { useErrorText } from "@/api/useErrorText";
import { useUnsent } from "@/lib/useUnsent";
import { stepAfter } from "./sequence";

export interface StepProps {
  checkout: Steps;
  basket: Basket;
}

export interface Sending {
  /** For the form element. */
  form: { ref: Ref<HTMLFormElement>; noValidate: true; onSubmit: (event: FormEvent) => void };
  send: () => void;
  busy: boolean;
  /** The refusal's wording, under the name of the field at fault. */
  errors: Partial<Record<string, string>>;
  /** Its wording, if no field on the page shows it. */
  notice: string | undefined;
}

/** Sends a form. A refusal stands at its field, which takes the focus. */
export function useSending(request: () => Promise<unknown>): Sending {
  const errorText = useErrorText();
  const form = useRef<HTMLFormElement>(null);
  const [shown, setShown] = useState(false);
  const { mutate, isPending, error } = useMutation({
    mutationFn: request,
    onError: () => queryClient.invalidateQueries(stepsQuery),
  });
  // Before the paint, or the refusal would be shown and read out twice.
  useLayoutEffect(() => {
    const invalid = error && form.current?.querySelector<HTMLElement>("[aria-invalid=true]");
    invalid?.focus();
    setShown(Boolean(invalid));
  }, [error]);
  const field = error instanceof ApiError ? error.problem.field : undefined;

  function onSubmit(event: FormEvent) {
    event.preventDefault();
    if (!isPending) mutate();
  }
  return {
    form: { ref: form, noValidate: true, onSubmit },
    send: () => mutate(),
    busy: isPending,
    errors: field ? { [field]: errorText(error) } : {},
    notice: error && !shown ? errorText(error) : undefined,
  };
}

/** Answers a step, and goes on to the next. */
export function useStep(step: StepName, answer: () => Promise<Steps>): Sending {
  const navigate = useNavigate();
  return useSending(async () => {
    await navigate({ to: "/checkout/$step", params: { step: stepAfter(await answer(), step) } });
  });
}

/** Form state that outlives a reload or a visit to another page, for as long as the basket starts with the same line. */
export function useDraft<T extends object>(
  name: string,
  basket: Basket,
  initial: T,
): [T, (change: Partial<T>) => void] {
  // A basket keeps its id from one order to the next.
  return useUnsent(name, initial, `${basket.id} ${basket.lines[0]?.key}`);
}
