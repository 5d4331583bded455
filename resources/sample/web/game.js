// The rules: the volcano throws pots, and the player catches them in a bowl.

export const width = 1280;
export const height = 720;
export const bowlY = 590;

const kinds = ['amphora', 'jug', 'teapot'];
const reach = 90;
const keySpeed = 1000;

export class Game {
  /** @type {{kind: string, x: number, y: number}[]} */
  pots = [];
  /** @type {Set<string>} */
  keys = new Set();
  bowlX = width / 2;
  score = 0;
  lives = 3;
  time = 0;
  #nextThrow = 0;
  #listeners;

  /** @param {{onCatch: () => void, onMiss: () => void, onEnd: (score: number) => void}} listeners */
  constructor(listeners) {
    this.#listeners = listeners;
  }

  /** @param {number} x */
  moveTo(x) {
    this.bowlX = Math.min(Math.max(x, reach), width - reach);
  }

  /** @param {number} seconds */
  advance(seconds) {
    const pace = 1 + this.score / 15;
    const direction = Number(this.keys.has('ArrowRight')) - Number(this.keys.has('ArrowLeft'));
    this.time += seconds;
    this.moveTo(this.bowlX + direction * keySpeed * seconds);

    if (this.time >= this.#nextThrow) {
      const kind = kinds[Math.floor(Math.random() * kinds.length)];
      this.pots.push({ kind, x: reach + Math.random() * (width - 2 * reach), y: -60 });
      this.#nextThrow = this.time + 1.2 / pace;
    }
    for (const pot of this.pots) pot.y += 260 * pace * seconds;
    if (this.pots[0]?.y >= bowlY - 20) this.#land(this.pots.splice(0, 1)[0].x);
  }

  /** @param {number} x */
  #land(x) {
    if (Math.abs(x - this.bowlX) <= reach) {
      ++this.score;
      this.#listeners.onCatch();
    } else {
      this.#listeners.onMiss();
      if (--this.lives === 0) this.#listeners.onEnd(this.score);
    }
  }
}
