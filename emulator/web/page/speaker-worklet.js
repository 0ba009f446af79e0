// Plays the samples that it is sent. When they stop or start again, it fades rather than clicks.
// The fade is that of the session's `Splicer`, which cannot be called from the audio thread.

/** The time constant of a fade, in seconds. */
const FADE_TIME = 0.002;
const DECAY = Math.exp(-1 / (FADE_TIME * sampleRate));
/** A smaller share cannot be heard, and would become slow to multiply. */
const INAUDIBLE = 1e-6;

class Speaker extends AudioWorkletProcessor {
  /** @type {Float32Array[]} */
  #queue = [];
  /** How much of the first in the queue has been played. */
  #played = 0;
  #isDry = true;
  #last = 0;
  /** The level at the last break, and how much of it is still heard. */
  #held = 0;
  #share = 0;

  constructor() {
    super();
    this.port.onmessage = (message) => this.#queue.push(message.data);
  }

  /**
   * @param {Float32Array[][]} _inputs
   * @param {Float32Array[][]} outputs
   */
  process(_inputs, outputs) {
    const output = outputs[0][0];
    for (let index = 0; index < output.length; index++) {
      if (this.#isDry !== (this.#queue.length === 0)) {
        this.#isDry = !this.#isDry;
        this.#held = this.#last;
        this.#share = 1;
      }
      const level = this.#isDry ? 0 : this.#take();
      this.#share *= this.#share < INAUDIBLE ? 0 : DECAY;
      this.#last = level + this.#share * (this.#held - level);
      output[index] = this.#last;
    }
    return true;
  }

  #take() {
    const level = this.#queue[0][this.#played++];
    if (this.#played === this.#queue[0].length) {
      this.#queue.shift();
      this.#played = 0;
    }
    return level;
  }
}

registerProcessor("speaker", Speaker);
