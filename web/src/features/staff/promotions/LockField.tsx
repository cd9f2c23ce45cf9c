import { useQuery } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { levelsQuery } from "@/api/staff/memberships";
import { Failure } from "@/features/staff/kit/Failure";
import { Hint } from "@/features/staff/kit/Layout";
import { Chip, Chips } from "@/ui/Chips";

/** The lock that only a promo code opens. */
export const CODE_ONLY = ["code"];

/** Every privilege that a lock can ask for, with its name. One in `lock` that no level has any more is added. */
function usePrivileges(lock: string[] = []) {
  const { t } = useTranslation("staff-promotions");
  const { data: levels = [], error } = useQuery(levelsQuery);
  const usual = [
    { privilege: "login", name: t("lock.login") },
    { privilege: "member", name: t("lock.member") },
    ...levels.map(({ id, label }) => ({ privilege: `member:${id}`, name: label })),
    { privilege: "access", name: t("lock.access") },
  ];
  const others = lock.filter(
    (asked) => asked !== "code" && !usual.some(({ privilege }) => privilege === asked),
  );
  return { choices: [...usual, ...others.map((privilege) => ({ privilege, name: privilege }))], error };
}

interface Props {
  legend: string;
  /** In place of the one about promo codes. */
  hint?: string;
  value: string[];
  onChange: (value: string[]) => void;
}

/** Chooses the privileges of which a buyer needs one. */
export function LockField({ legend, hint, value, onChange }: Props) {
  const { t } = useTranslation("staff-promotions");
  const { choices, error } = usePrivileges(value);
  const chosen = value.filter((privilege) => privilege !== "code");
  function set(privilege: string, on: boolean) {
    const next = on ? [...chosen, privilege].sort() : chosen.filter((other) => other !== privilege);
    onChange(next.length > 0 ? next : CODE_ONLY);
  }
  return (
    <>
      <Chips legend={legend}>
        {choices.map(({ privilege, name }) => (
          <Chip
            key={privilege}
            type="checkbox"
            checked={chosen.includes(privilege)}
            onChange={({ target }) => set(privilege, target.checked)}
          >
            {name}
          </Chip>
        ))}
      </Chips>
      <Hint>{hint ?? t(chosen.length > 0 ? "lock.alsoCode" : "lock.codeOnly")}</Hint>
      <Failure error={error} />
    </>
  );
}

/** Who a lock is for, in words. */
export function LockName({ lock }: { lock: string[] }) {
  const { t } = useTranslation("staff-promotions");
  const names = usePrivileges(lock).choices.flatMap(({ privilege, name }) =>
    lock.includes(privilege) ? name : [],
  );
  return names.join(", ") || t("lock.code");
}
