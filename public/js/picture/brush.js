// What pictures are drawn with: words that fit their place, players' faces, and hats.

/** @typedef {{ name: string, image: string, tint: string, bot: boolean }} Face */
/** @typedef {{ size: number, serif?: boolean, colour?: string, align?: CanvasTextAlign }} Style */

export const INK = '#1f2430';
export const GOLD = '#f2b63d';
export const PALE = '#ffffffc7';
export const ROBOT = 'avatars/robot.svg';

/** Each is a list of outlines and their colours, in a box 100 wide, with the brim's middle at the origin. */
const HATS = {
  crown: [
    ['M-40-6-50-58-24-36 0-72 24-36 50-58 40-6z', GOLD],
    ['M-41-10h82v10q0 4-4 4h-74q-4 0-4-4z', '#d99a22'],
    ['M-57-60a7 7 0 1 0 0-.1zM-8-74a8 8 0 1 0 0-.1zM43-60a7 7 0 1 0 0-.1z', '#ffe08a'],
    ['M0-38l8 11-8 11-8-11z', '#c62f35'],
  ],
  cap: [
    ['M-40 0Q-38-30-62-26-44-66-6-22V0zM40 0Q38-30 62-26 44-66 6-22V0z', '#d8434a'],
    ['M-22 0Q-20-48 0-70 20-48 22 0z', '#4f86d9'],
    ['M-42-8h84v9q0 4-4 4h-76q-4 0-4-4zM-70-22a7 7 0 1 0 0-.1zM-7-72a7 7 0 1 0 0-.1zM56-22a7 7 0 1 0 0-.1z', '#fffdf8'],
  ],
};

/** @param {Style} style */
export const font = ({ size, serif }) =>
  serif ? `700 ${size}px "PT Serif", Georgia, serif` : `800 ${size}px Nunito, system-ui, sans-serif`;

export class Brush {
  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Map<string, HTMLImageElement>} images Those that have loaded, by address.
   */
  constructor(context, images) {
    this.context = context;
    this.images = images;
  }

  /**
   * @param {string} text
   * @param {Style} style
   */
  widthOf(text, style) {
    this.context.font = font(style);
    return this.context.measureText(text).width;
  }

  /**
   * Breaks `text` between words into lines no wider than `width`, where its words allow.
   * @param {string} text
   * @param {number} width
   * @param {Style} style
   */
  lines(text, width, style) {
    /** @type {string[]} */
    const lines = [];
    for (const word of text.split(/[ \n]+/).filter(Boolean)) {
      const longer = `${lines.at(-1)} ${word}`;
      if (lines.length > 0 && this.widthOf(longer, style) <= width) lines[lines.length - 1] = longer;
      else lines.push(word);
    }
    return lines;
  }

  /**
   * Writes one line, whose middle is at `y`. One that is too wide shrinks by up to a quarter, and then loses its end.
   * @param {string} text
   * @param {number} x
   * @param {number} y
   * @param {number} width
   * @param {Style} style
   */
  write(text, x, y, width, style) {
    const scale = Math.max(0.75, Math.min(1, width / this.widthOf(text, style)));
    const fitted = { ...style, size: Math.floor(style.size * scale) };
    const letters = [...text];
    let shown = text;
    while (this.widthOf(shown, fitted) > width && letters.pop()) shown = `${letters.join('').trimEnd()}…`;
    this.context.fillStyle = style.colour ?? '#fff';
    this.context.textAlign = style.align ?? 'center';
    this.context.fillText(shown, x, y + fitted.size * 0.35);
  }

  /**
   * @param {[number, number, number, number]} box Left, top, width and height.
   * @param {number | number[]} radius
   * @param {string} colour
   */
  panel(box, radius, colour) {
    this.context.fillStyle = colour;
    this.context.beginPath();
    this.context.roundRect(...box, radius);
    this.context.fill();
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} size Its diameter.
   * @param {string} colour
   */
  disc(x, y, size, colour) {
    this.panel([x - size / 2, y - size / 2, size, size], size / 2, colour);
  }

  /**
   * @param {string} address
   * @param {number} x
   * @param {number} y
   * @param {number} size
   */
  image(address, x, y, size) {
    const image = this.images.get(address);
    if (image) this.context.drawImage(image, x - size / 2, y - size / 2, size, size);
  }

  /**
   * A hat rises up to half of `size` above the face.
   * @param {Face} face
   * @param {number} x
   * @param {number} y
   * @param {number} size
   * @param {keyof typeof HATS} [hat]
   */
  face(face, x, y, size, hat) {
    if (hat === 'crown') this.disc(x, y, size * 1.07, GOLD);
    this.disc(x, y, size, face.tint);
    this.image(face.image, x, y, size * 0.72);
    if (face.bot) {
      this.disc(x + size * 0.36, y + size * 0.33, size * 0.44, INK);
      this.image(ROBOT, x + size * 0.36, y + size * 0.33, size * 0.34);
    }
    if (!hat) return;
    const { context } = this;
    context.save();
    context.translate(x, y - size * 0.46);
    context.scale(size / 170, size / 170);
    for (const [outline, colour] of HATS[hat]) {
      context.fillStyle = colour;
      context.fill(new Path2D(outline));
    }
    context.restore();
  }
}
