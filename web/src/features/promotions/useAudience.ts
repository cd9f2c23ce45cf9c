import { useTranslation } from "react-i18next";

const AUDIENCES = ["login", "member", "level", "access"] as const;
type Audience = (typeof AUDIENCES)[number];

/** The groups of buyers that a lock's privileges stand for. None means that only a promo code opens it. */
export function audiencesOf(lock: string[] = []): Audience[] {
  const byLevel = !lock.includes("member") && lock.some((privilege) => privilege.startsWith("member:"));
  return AUDIENCES.filter((audience) => (audience === "level" ? byLevel : lock.includes(audience)));
}

/** Words who a lock is for, as in "For members". */
export function useAudience(): (lock: string[] | undefined) => string[] {
  const { t } = useTranslation();
  return (lock) => audiencesOf(lock).map((audience) => t(`promo.for.${audience}`));
}
