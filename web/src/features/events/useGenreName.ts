import { useTranslation } from "react-i18next";

/** A genre that we have no word for is shown as the venue wrote it. */
export function useGenreName(): (genre: string) => string {
  const { t } = useTranslation();
  return (genre) => t(`genres.${genre}`, { defaultValue: genre });
}
