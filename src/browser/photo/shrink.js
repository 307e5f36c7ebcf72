// A worker that makes a small, upright, opaque JPEG of a photo. It answers with a `data:` address
// and the pixels before compression, or with nothing if the photo is damaged.

/** @param {MessageEvent<[Blob, number, number, string, number]>} event */
self.onmessage = async ({ data: [file, width, height, background, quality] }) => {
  try {
    const photo = await createImageBitmap(file);
    const canvas = new OffscreenCanvas(width, height);
    const context = /** @type {OffscreenCanvasRenderingContext2D} */ (
      canvas.getContext("2d", { willReadFrequently: true })
    );
    context.fillStyle = background;
    context.fillRect(0, 0, width, height);
    context.imageSmoothingQuality = "high";
    context.drawImage(photo, 0, 0, width, height);
    const jpeg = await canvas.convertToBlob({ type: "image/jpeg", quality });
    // A bare array is handed over, where Chromium would copy an ImageData on the page's thread.
    const pixels = context.getImageData(0, 0, width, height).data;
    postMessage([new FileReaderSync().readAsDataURL(jpeg), pixels], [pixels.buffer]);
  } catch {
    postMessage([]);
  }
};
