import { useMutation } from "@tanstack/react-query";
import { type FormEvent, useId, useState } from "react";
import { useTranslation } from "react-i18next";
import { queryClient } from "@/api/client";
import { useMay } from "@/api/staff/me";
import {
  cancel,
  type Holders,
  type NoticeDraft,
  postpone,
  previewNotice,
  writeToHolders,
} from "@/api/staff/returns";
import { useVenue } from "@/api/venue";
import { Failure, fieldOf, useFailureText } from "@/features/staff/kit/Failure";
import { Check, TimeField } from "@/features/staff/kit/Inputs";
import { Actions, Done, Hint, Panel, Stack } from "@/features/staff/kit/Layout";
import { TextLanguage, type Texts, TextsField } from "@/features/staff/kit/TextsField";
import { LANGUAGE_NAMES, type Language } from "@/lib/language";
import { newId } from "@/lib/newId";
import { Button } from "@/ui/Button";
import { Chip, Chips } from "@/ui/Chips";
import { NoticeConfirm } from "./NoticeConfirm";

const KINDS = ["message", "postponement", "cancellation"] as const;

export function NoticeForm({ performanceId, holders }: { performanceId: string; holders: Holders }) {
  const { t } = useTranslation("staff-returns");
  const failureText = useFailureText();
  const radios = useId();
  const mayChange = useMay()("performances:cancel") && !holders.cancelled;
  const [picked, setPicked] = useState<NoticeDraft["kind"]>("message");
  const [language, setLanguage] = useState<Language>(useVenue().locales[0]?.code ?? "sv");
  const [subject, setSubject] = useState<Texts>({});
  const [body, setBody] = useState<Texts>({});
  const [startsAt, setStartsAt] = useState<string>();
  const [fees, setFees] = useState(true);
  const [toCredit, setToCredit] = useState(false);
  // Kept until the notice is known to be sent, so that a second try after a lost answer sends nothing twice.
  const [id, setId] = useState(newId);
  const kind = mayChange ? picked : "message";

  const preview = useMutation({
    async mutationFn() {
      const draft = { kind, language, name: t("notice.sampleName"), subject, body, startsAt };
      return { sample: await previewNotice(performanceId, draft), wasAt: holders.startsAt };
    },
  });
  const send = useMutation({
    mutationFn(wasAt: string) {
      if (kind === "message") return writeToHolders(performanceId, { id, subject, body });
      if (kind === "cancellation") return cancel(performanceId, { id, body, fees, toCredit });
      return postpone(performanceId, { id, body, wasAt, startsAt: startsAt ?? wasAt });
    },
    onSuccess() {
      setId(newId());
      setSubject({});
      setBody({});
      setStartsAt(undefined);
      preview.reset();
    },
    onError: (error) => fieldOf(error) && preview.reset(),
    onSettled: () => queryClient.invalidateQueries({ queryKey: ["staff"] }),
  });
  const error = preview.error ?? send.error;
  const errorAt = (field: string) => (fieldOf(error) === field ? failureText(error) : undefined);
  const submit = (event: FormEvent) => {
    event.preventDefault();
    send.reset();
    preview.mutate();
  };
  const readers = Object.entries(holders.counts.languages)
    .map(([code, count]) => `${LANGUAGE_NAMES[code as Language] ?? code} ${count}`)
    .join(", ");
  const nobody = kind === "message" && holders.counts.orders + holders.counts.reserved === 0;

  return (
    <Panel title={t(`notice.${kind}.title`)}>
      <form onSubmit={submit}>
        <Stack>
          {mayChange && (
            <Chips legend={t("notice.kind")}>
              {KINDS.map((other) => (
                <Chip
                  key={other}
                  type="radio"
                  name={radios}
                  checked={kind === other}
                  onChange={() => setPicked(other)}
                >
                  {t(`notice.${other}.name`)}
                </Chip>
              ))}
            </Chips>
          )}
          <Hint>{t(nobody ? "errors.no_holders" : `notice.${kind}.hint`)}</Hint>
          {kind === "postponement" && (
            <TimeField
              required
              label={t("notice.startsAt")}
              value={startsAt}
              onChange={setStartsAt}
              error={errorAt("startsAt")}
            />
          )}
          {kind === "cancellation" && (
            <>
              <Check
                label={t("notice.fees")}
                checked={fees}
                onChange={({ target }) => setFees(target.checked)}
              />
              <Check
                label={t("notice.toCredit")}
                hint={t("notice.toCreditHint")}
                checked={toCredit}
                onChange={({ target }) => setToCredit(target.checked)}
              />
            </>
          )}
          <TextLanguage value={language} onChange={setLanguage} />
          {readers && <Hint>{t("notice.readers", { readers })}</Hint>}
          {kind === "message" && (
            <TextsField
              label={t("notice.subject")}
              language={language}
              value={subject}
              onChange={setSubject}
              error={errorAt("subject")}
            />
          )}
          <TextsField
            label={t(kind === "message" ? "notice.body" : "notice.ownWords")}
            rows={7}
            language={language}
            value={body}
            onChange={setBody}
            error={errorAt("body")}
          />
          {!preview.data && !["subject", "body", "startsAt"].includes(fieldOf(error) ?? "") && (
            <Failure error={error} />
          )}
          <Actions>
            <Button type="submit" look="main" busy={preview.isPending || nobody}>
              {t("notice.preview")}
            </Button>
          </Actions>
          <Done>{send.isSuccess && t("notice.started")}</Done>
        </Stack>
      </form>
      {preview.data && (
        <NoticeConfirm
          kind={kind}
          counts={holders.counts}
          toCredit={toCredit}
          language={language}
          sample={preview.data.sample}
          onConfirm={() => send.mutate(preview.data.wasAt)}
          onDismiss={preview.reset}
          busy={send.isPending}
          error={send.error}
        />
      )}
    </Panel>
  );
}
