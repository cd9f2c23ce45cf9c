import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Browser, Page } from "@playwright/test";
import jsQR from "jsqr";
import { PNG } from "pngjs";

export interface PdfPage {
  text: string;
  /** The characters for which the embedded fonts have no glyph. */
  broken: string[];
  /** The page at 144 dots an inch. */
  picture: PNG;
}

// Answered from files, so nothing is fetched.
const READER = "http://127.0.0.1/pdf-reader/";
const library = (name: string) => fileURLToPath(import.meta.resolve(`pdfjs-dist/build/${name}`));

/** Renders a PDF with PDF.js, which shares no code with what wrote it. */
export async function readPdf(browser: Browser, pdf: Buffer): Promise<PdfPage[]> {
  const page = await browser.newPage();
  await page.route("**/*", (route) => {
    const name = route.request().url().replace(READER, "");
    if (!/^pdf[.\w]*\.mjs$/.test(name)) return route.fulfill({ contentType: "text/html", body: "" });
    return route.fulfill({ contentType: "text/javascript", path: library(name) });
  });
  await page.goto(READER);
  const pages = await page.evaluate(
    async ({ base, encoded }) => {
      const pdfjs = await import(`${base}pdf.min.mjs`);
      pdfjs.GlobalWorkerOptions.workerSrc = `${base}pdf.worker.min.mjs`;
      const data = Uint8Array.from(atob(encoded), (letter) => letter.charCodeAt(0));
      const file = await pdfjs.getDocument({ data, stopAtErrors: true, useSystemFonts: false }).promise;
      const all = [];
      for (let number = 1; number <= file.numPages; number++) {
        const sheet = await file.getPage(number);
        const viewport = sheet.getViewport({ scale: 2 });
        const canvas = Object.assign(document.createElement("canvas"), {
          width: viewport.width,
          height: viewport.height,
        });
        await sheet.render({ canvasContext: canvas.getContext("2d"), viewport }).promise;
        const { fnArray, argsArray } = await sheet.getOperatorList();
        const runs = argsArray
          .filter((_, at) => fnArray[at] === pdfjs.OPS.showText)
          .map(([glyphs]) => glyphs);
        all.push({
          text: runs.map((glyphs) => glyphs.map((glyph) => glyph.unicode).join("")).join("\n"),
          broken: runs
            .flat()
            .flatMap((glyph) => (glyph.isInFont || /\s/.test(glyph.unicode) ? [] : glyph.unicode)),
          png: canvas.toDataURL().split(",")[1],
        });
      }
      return all;
    },
    { base: READER, encoded: pdf.toString("base64") },
  );
  await page.close();
  return pages.map(({ png, ...rest }) => ({ ...rest, picture: PNG.sync.read(Buffer.from(png, "base64")) }));
}

/** Scans the QR code in a picture, or in the band between two shares of its height. */
export function scan({ data, width, height }: PNG, from = 0, to = 1): string | undefined {
  const [top, bottom] = [Math.floor(from * height), Math.floor(to * height)];
  const band = new Uint8ClampedArray(data.subarray(top * width * 4, bottom * width * 4));
  return jsQR(band, width, bottom - top)?.data;
}

export async function download(page: Page, link: string | RegExp) {
  const started = page.waitForEvent("download");
  await page.getByRole("link", { name: link }).click();
  return readFileSync(await (await started).path());
}
