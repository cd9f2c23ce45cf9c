import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { type Address, suggestionsQuery } from "@/api/account";
import { TextField } from "@/ui/Field";
import { toAddress } from "./address";
import styles from "./Forms.module.css";

const PAUSE_MS = 300;
const SHORTEST = 3;

export function AddressLookup({ country, onPick }: { country: string; onPick: (address: Address) => void }) {
  const { t } = useTranslation("account");
  const input = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState("");
  const [asked, setAsked] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => setAsked(typed.trim()), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  const enabled = Math.min(asked.length, typed.length) >= SHORTEST;
  const { data, isError } = useQuery({
    ...suggestionsQuery(asked, country),
    enabled,
    placeholderData: keepPreviousData,
  });
  const found = enabled ? data?.items.map(toAddress) : undefined;

  function pick(address: Address) {
    onPick(address);
    setTyped("");
    input.current?.focus();
  }

  return (
    <div>
      <TextField
        ref={input}
        type="search"
        label={t("address.search")}
        autoComplete="off"
        maxLength={200}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
      />
      {found?.[0] && (
        <ul className={styles.suggestions}>
          {found.map((address) => (
            <li key={JSON.stringify(address)}>
              <button type="button" onClick={() => pick(address)}>
                {address.line1}, {address.postalCode} {address.city}
              </button>
            </li>
          ))}
        </ul>
      )}
      <p role="status" className={styles.hint}>
        {enabled && isError ? t("failed.lookup") : found && t("address.found", { count: found.length })}
      </p>
    </div>
  );
}
