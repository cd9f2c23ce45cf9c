import { useEffect, useEffectEvent, useRef, useState, useSyncExternalStore } from "react";
import { useTranslation } from "react-i18next";
import { Notice } from "@/ui/Notice";
import { createCodeReader } from "./codeReader";
import styles from "./Door.module.css";
import { createSightings } from "./sightings";

const FRAME_MS = 120;

type State = "starting" | "aim" | "several";
type Trouble = "insecure" | "denied" | "missing" | "failed";

function troubleOf(error: unknown): Trouble {
  if (!isSecureContext) return "insecure";
  const name = error instanceof DOMException ? error.name : "";
  if (name === "NotAllowedError") return "denied";
  return name === "NotFoundError" ? "missing" : "failed";
}

function subscribeToVisibility(listener: () => void) {
  document.addEventListener("visibilitychange", listener);
  return () => document.removeEventListener("visibilitychange", listener);
}

/** Films while it is rendered. A phone takes the camera from a hidden page, so it starts anew when the page is back. */
export function Camera({ paused, onCode }: { paused: boolean; onCode: (code: string) => void }) {
  const { t } = useTranslation("staff-door");
  const video = useRef<HTMLVideoElement>(null);
  const visible = useSyncExternalStore(subscribeToVisibility, () => !document.hidden);
  const [state, setState] = useState<State>("starting");
  const [trouble, setTrouble] = useState<Trouble>();
  const [sight] = useState(createSightings);
  const see = useEffectEvent((codes: string[]) => {
    if (paused) return;
    setState(codes.length > 1 ? "several" : "aim");
    const code = sight(codes, performance.now());
    if (code) onCode(code);
  });

  useEffect(() => {
    const element = video.current;
    if (!element || !visible) return;
    let ended = false;
    async function film(element: HTMLVideoElement) {
      const stream = await navigator.mediaDevices.getUserMedia({
        video: { facingMode: "environment", width: { ideal: 1280 } },
      });
      // Where the screen cannot be kept awake, scanning works all the same.
      const awake = navigator.wakeLock?.request().catch(() => undefined);
      try {
        if (ended) return;
        element.srcObject = stream;
        const [read] = await Promise.all([createCodeReader(element), element.play()]);
        while (!ended) {
          if (!stream.active) throw new Error("The camera has stopped.");
          const codes = await read();
          if (!ended) see(codes);
          await new Promise((resolve) => setTimeout(resolve, FRAME_MS));
        }
      } finally {
        for (const track of stream.getTracks()) track.stop();
        void awake?.then((lock) => lock?.release());
      }
    }
    film(element).catch((error: unknown) => ended || setTrouble(troubleOf(error)));
    return () => {
      ended = true;
    };
  }, [visible]);

  if (trouble) return <Notice>{t(`camera.${trouble}`)}</Notice>;
  return (
    <div className={styles.camera}>
      <video ref={video} muted playsInline aria-label={t("camera.picture")} />
      <p>{t(`camera.${state}`)}</p>
    </div>
  );
}
