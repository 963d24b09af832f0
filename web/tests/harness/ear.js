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
    tones: () => heard.evaluate(({ tones }) => tones.splice(0)),
    buzzes: () => heard.evaluate(({ buzzes }) => buzzes),
  };
}
