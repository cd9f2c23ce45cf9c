import { BarcodeDetector, prepareZXingModule } from "barcode-detector/ponyfill";
// The copy that barcode-detector itself depends on, since the two must be of one version.
import wasm from "zxing-wasm/reader/zxing_reader.wasm?url";

const WIDEST = 720;

/** Returns what reads the QR codes in the part of a video that is shown. */
export async function createCodeReader(video: HTMLVideoElement): Promise<() => Promise<string[]>> {
  // Left to itself, the library would fetch this from another site.
  await prepareZXingModule({ overrides: { locateFile: () => wasm }, fireImmediately: true });
  const detector = new BarcodeDetector({ formats: ["qr_code"] });
  const canvas = document.createElement("canvas");
  const context = canvas.getContext("2d", { willReadFrequently: true });
  return async () => {
    const { videoWidth, videoHeight, clientWidth, clientHeight } = video;
    if (!context || !videoWidth || !clientWidth || !clientHeight) return [];
    const scale = Math.min(videoWidth / clientWidth, videoHeight / clientHeight);
    const [width, height] = [clientWidth * scale, clientHeight * scale];
    canvas.width = Math.min(width, WIDEST);
    canvas.height = (canvas.width * height) / width;
    const [left, top] = [(videoWidth - width) / 2, (videoHeight - height) / 2];
    context.drawImage(video, left, top, width, height, 0, 0, canvas.width, canvas.height);
    const found = await detector.detect(context.getImageData(0, 0, canvas.width, canvas.height));
    return [...new Set(found.map(({ rawValue }) => rawValue))];
  };
}
