import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { useEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { type Guest, type GuestTicket, guestsQuery } from "@/api/staff/door";
import { Failure } from "@/features/staff/kit/Failure";
import { Badge, Hint, Stack } from "@/features/staff/kit/Layout";
import { useSettled } from "@/features/staff/kit/useSettled";
import { Button } from "@/ui/Button";
import { TextField } from "@/ui/Field";
import { Notice } from "@/ui/Notice";
import { Sheet } from "@/ui/Sheet";
import styles from "./Door.module.css";
import { digitsOf, type useScans } from "./useScans";
import { useDoorWords } from "./words";

type Scans = ReturnType<typeof useScans>;

interface Props {
  performanceId: string;
  scans: Scans;
  onDismiss: () => void;
}

/** For a guest who has no ticket to show. */
export function Lookup({ performanceId, scans, onDismiss }: Props) {
  const { t } = useTranslation("staff-door");
  const [typed, setTyped] = useState("");
  const search = useSettled(typed.trim());
  const field = useRef<HTMLInputElement>(null);
  const found = useQuery({ ...guestsQuery(performanceId, search), placeholderData: keepPreviousData });
  useEffect(() => field.current?.focus(), []);

  // The sheet stays open for the rest of a party, and gives way to any other answer than a yes.
  async function admit(number: string) {
    if ((await scans.scan(number))?.outcome !== "admitted") onDismiss();
  }

  return (
    <Sheet title={t("lookup.title")} onDismiss={onDismiss}>
      <div className={styles.lookup}>
        <Stack>
          <TextField
            ref={field}
            type="search"
            label={t("lookup.label")}
            autoComplete="off"
            maxLength={200}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
            onKeyDown={(event) => {
              const digits = digitsOf(typed);
              if ((event.key !== "Enter" && event.key !== "Tab") || digits.length < 20) return;
              event.preventDefault();
              void scans.scan(digits.slice(-20));
              onDismiss();
            }}
          />
          <Failure error={found.error} />
          <div role="status">
            {search && found.data?.items.length === 0 && !found.isFetching && (
              <Hint>{t("lookup.nobody")}</Hint>
            )}
            {found.data?.more && <Hint>{t("lookup.more")}</Hint>}
          </div>
          {found.data?.items.map((guest) => (
            <Party key={guest.orderNumber} guest={guest} admit={admit} undo={scans.undo} />
          ))}
        </Stack>
      </div>
    </Sheet>
  );
}

interface Acts {
  admit: (number: string) => Promise<void>;
  undo: Scans["undo"];
}

function Party({ guest, ...acts }: Acts & { guest: Guest }) {
  const { t } = useTranslation("staff-door");
  return (
    <div className={styles.party}>
      <h3>{guest.name || t("lookup.noName")}</h3>
      <Hint>
        {t("lookup.order", { number: guest.orderNumber })}
        {guest.payer && ` · ${t("lookup.payer", { name: guest.payer })}`}
      </Hint>
      {guest.accessNote && <p>{t("door.accessNote", { note: guest.accessNote })}</p>}
      {guest.unpaid && <Notice>{t("lookup.unpaid")}</Notice>}
      <ul>
        {guest.tickets.map((ticket) => (
          <TicketRow key={ticket.number} ticket={ticket} {...acts} />
        ))}
      </ul>
    </div>
  );
}

function TicketRow({ ticket, admit, undo }: Acts & { ticket: GuestTicket }) {
  const { t } = useTranslation("staff-door");
  const words = useDoorWords();
  const { admission, number, place, needsProof } = ticket;
  const act = useMutation({ mutationFn: () => (admission ? undo(admission.id) : admit(number)) });
  const action = t(admission ? "door.undo" : "lookup.admit");
  return (
    <li>
      <div>
        <p>{words.seat(ticket)}</p>
        {admission && <Badge tone="good">{words.admission(admission)}</Badge>}{" "}
        {needsProof && <Badge tone="warn">{t("answer.proof", { priceType: place.priceType })}</Badge>}
        <Failure error={act.error} />
      </div>
      <Button
        look={admission ? "plain" : "main"}
        aria-label={`${action}: ${words.seat(ticket)}`}
        busy={act.isPending}
        onClick={() => act.mutate()}
      >
        {action}
      </Button>
    </li>
  );
}
