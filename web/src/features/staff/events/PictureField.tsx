import { useMutation } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { uploadPicture } from "@/api/staff/events";
import { Failure } from "@/features/staff/kit/Failure";
import { FileButton } from "@/features/staff/kit/FileButton";
import { Actions, Hint } from "@/features/staff/kit/Layout";
import { Button } from "@/ui/Button";
import styles from "./Events.module.css";

const MOST_MB = 10;

interface Props {
  hash: string | undefined;
  drawn: string | undefined;
  onChange: (hash: string | undefined) => void;
}

export function PictureField({ hash, drawn, onChange }: Props) {
  const { t } = useTranslation("staff-events");
  const upload = useMutation({
    mutationFn: (file: File) => uploadPicture(file, MOST_MB * 2 ** 20),
    onSuccess: (picture) => onChange(picture.hash),
  });
  const shown = hash ? `/api/v1/pictures/${hash}` : drawn;

  return (
    <>
      {shown && <img className={styles.poster} src={shown} alt={t("picture.title")} />}
      <Hint>{`${hash ? "" : t("picture.drawn")} ${t("picture.rules", { max: MOST_MB })}`}</Hint>
      <Actions>
        <FileButton accept="image/jpeg,image/png,image/webp" busy={upload.isPending} onFile={upload.mutate}>
          {t(upload.isPending ? "picture.uploading" : "picture.upload")}
        </FileButton>
        {hash && (
          <Button look="quiet" onClick={() => onChange(undefined)}>
            {t("picture.remove")}
          </Button>
        )}
      </Actions>
      <Failure error={upload.error} />
    </>
  );
}
