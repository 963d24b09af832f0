/** Notes the pitch of each tone that the page starts, and each vibration. */
export async function listen({ page }) {
  const heard = await page.evaluateHandle(() => {
    const heard = { tones: [], buzzes: 0 };
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      heard.tones.push(this.frequency.value);
      start.call(this, when);
    };
    navigator.vibrate = () => ++heard.buzzes;
    return heard;
  });
  return {
    // A tap sounds once its answer has been painted.
    tones: () =>
      heard.evaluate(async ({ tones }) => {
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
        return tones.splice(0);
      }),
    buzzes: () => heard.evaluate(({ buzzes }) => buzzes),
  };
}
