const SAMPLES = 5;

/** The room's time, learnt from pings, so that a device whose own clock is wrong still counts down with the rest. */
export class Clock {
  /** @type {{roundTrip: number, offset: number}[]} */
  #samples = [];
  #offset = 0;

  now() {
    return Date.now() + this.#offset;
  }

  /**
   * @param {number} sentAt when the ping left, by this device's clock
   * @param {number} roomTime what its answer said
   */
  learn(sentAt, roomTime) {
    const roundTrip = Date.now() - sentAt;
    const sample = { roundTrip, offset: roomTime - (sentAt + roundTrip / 2) };
    // A sample is right to within its round trip. One that can't agree with this one is from before a clock jumped.
    const plausible = this.#samples.filter(
      (s) => Math.abs(s.offset - sample.offset) <= s.roundTrip + roundTrip,
    );
    this.#samples = [...plausible, sample].slice(-SAMPLES);
    // The quickest round trip leaves the least doubt about when the server read its clock.
    this.#offset = this.#samples.reduce(
      (best, s) => (s.roundTrip < best.roundTrip ? s : best),
      sample,
    ).offset;
  }
}
