import jsQR from "jsqr";

export const qrOf = (player) => player.page.getByRole("img", { name: "QR code" });

/** Reads a QR code from a picture of the screen, as a friend's camera would. */
export async function scanQr(player) {
  await qrOf(player).scrollIntoViewIfNeeded();
  const picture = await player.page.screenshot({
    clip: await qrOf(player).boundingBox(),
    animations: "disabled",
  });
  return readQr(player, picture.toString("base64"));
}

/** Finds the QR code in a PNG. */
export async function readQr(player, png) {
  const { pixels, width, height } = await player.page.evaluate(async (base64) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
    await image.decode();
    const { width, height } = image;
    const canvas = new OffscreenCanvas(width, height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    return { pixels: canvas.getImageData(0, 0, width, height).data, width, height };
  }, png);
  return jsQR(pixels, width, height, { inversionAttempts: "dontInvert" })?.data;
}
