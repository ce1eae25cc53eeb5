import {
  ImageSourceAttributeConstants,
  type ExcaliburGraphicsContextWebGL,
  type RendererPlugin,
  type Shader,
} from 'excalibur';
import type { Cell } from './atlas.ts';

const NAME = 'lair.batch';
/** As many textures as every WebGL 2 can sample at once. */
const SLOTS = Array.from({ length: 16 }, (_, slot) => slot);
const MOST_CELLS = 4096;
/** The vertex shader's inputs, of four numbers each. */
const INPUTS = 3;
const FLOATS = 4 * INPUTS;

const VERTEX = `#version 300 es
layout(location = 0) in vec4 box; // middle, size
layout(location = 1) in vec4 cell; // corner, size
layout(location = 2) in vec4 manner; // cosine, sine, opacity, slot
uniform mat4 screen;
uniform mat4 camera;
out vec2 texel;
flat out float opacity;
flat out int slot;

void main() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  mat2 turn = mat2(manner.x, manner.y, -manner.y, manner.x);
  gl_Position = screen * camera * vec4(box.xy + turn * ((corner - 0.5) * box.zw), 0, 1);
  // A hair inside the cell, so that rounding never reaches its neighbor.
  texel = cell.xy + 0.01 + corner * (cell.zw - 0.02);
  opacity = manner.z;
  slot = int(manner.w);
}`;

/** A shader can only pick a texture by a constant. */
const FRAGMENT = `#version 300 es
precision highp float;
uniform sampler2D pages[${SLOTS.length}];
in vec2 texel;
flat in float opacity;
flat in int slot;
out vec4 color;

vec4 from(sampler2D page) {
  return textureLod(page, texel / vec2(textureSize(page, 0)), 0.0);
}

void main() {
  color = vec4(0);
  ${SLOTS.map((slot) => `if (slot == ${slot}) color = from(pages[${slot}]);`).join(' else ')}
  color *= opacity;
}`;

/**
 * Draws cells with WebGL, in the order given. Excalibur's own renderer looks each image up in several maps and
 * writes nearly twice the numbers, which for a crowd is a fifth of the frame.
 */
export class Batch implements RendererPlugin {
  readonly type = NAME;
  readonly priority = 0;
  #numbers = new Float32Array(MOST_CELLS * FLOATS);
  #count = 0;
  /** The pages that the waiting cells are on, by slot. */
  #pages: HTMLCanvasElement[] = [];
  #gl!: WebGL2RenderingContext;
  #context!: ExcaliburGraphicsContextWebGL;
  #shader!: Shader;
  #buffer!: WebGLBuffer;
  #layout!: WebGLVertexArrayObject;

  /** The batch of a context, made ready to draw under its present transform. */
  static of(context: ExcaliburGraphicsContextWebGL): Batch {
    const batch = (context.get(NAME) as Batch | null) ?? new Batch();
    if (!batch.#context) context.register(batch);
    batch.#shader.use();
    batch.#shader.setUniformMatrix('screen', context.ortho);
    batch.#shader.setUniformAffineMatrix('camera', context.getTransform());
    return batch;
  }

  get hasPendingDraws(): boolean {
    return this.#count > 0;
  }

  initialize(gl: WebGL2RenderingContext, context: ExcaliburGraphicsContextWebGL): void {
    [this.#gl, this.#context] = [gl, context];
    this.#shader = context.createShader({ vertexSource: VERTEX, fragmentSource: FRAGMENT });
    this.#shader.use();
    this.#shader.setUniformIntArray('pages', SLOTS);
    [this.#buffer, this.#layout] = [gl.createBuffer(), gl.createVertexArray()];
    gl.bindVertexArray(this.#layout);
    gl.bindBuffer(gl.ARRAY_BUFFER, this.#buffer);
    for (let input = 0; input < INPUTS; input++) {
      gl.enableVertexAttribArray(input);
      gl.vertexAttribPointer(input, 4, gl.FLOAT, false, 4 * FLOATS, 16 * input);
      gl.vertexAttribDivisor(input, 1);
    }
    gl.bindVertexArray(null);
  }

  /** Adds a cell, centered on a point and turned about it. */
  draw(
    cell: Cell,
    x: number,
    y: number,
    width: number,
    height: number,
    opacity: number,
    angle: number,
  ): void {
    if (this.#count === MOST_CELLS) this.flush();
    const slot = this.#slotOf(cell.page);
    const numbers = this.#numbers;
    const at = FLOATS * this.#count++;
    numbers[at] = x;
    numbers[at + 1] = y;
    numbers[at + 2] = width;
    numbers[at + 3] = height;
    numbers[at + 4] = cell.x;
    numbers[at + 5] = cell.y;
    numbers[at + 6] = cell.width;
    numbers[at + 7] = cell.height;
    numbers[at + 8] = angle === 0 ? 1 : Math.cos(angle);
    numbers[at + 9] = angle === 0 ? 0 : Math.sin(angle);
    numbers[at + 10] = opacity;
    numbers[at + 11] = slot;
  }

  flush(): void {
    const gl = this.#gl;
    this.#pages.forEach((page, slot) => {
      const isRepainted = page.hasAttribute(ImageSourceAttributeConstants.ForceUpload);
      if (isRepainted) page.removeAttribute(ImageSourceAttributeConstants.ForceUpload);
      gl.activeTexture(gl.TEXTURE0 + slot);
      gl.bindTexture(gl.TEXTURE_2D, this.#context.textureLoader.load(page, undefined, isRepainted));
    });
    this.#shader.use();
    gl.bindVertexArray(this.#layout);
    gl.bindBuffer(gl.ARRAY_BUFFER, this.#buffer);
    gl.bufferData(gl.ARRAY_BUFFER, this.#numbers, gl.STREAM_DRAW, 0, FLOATS * this.#count);
    gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, this.#count);
    gl.bindVertexArray(null);
    this.#pages = [];
    this.#count = 0;
  }

  dispose(): void {
    this.#shader.dispose();
    this.#gl.deleteBuffer(this.#buffer);
    this.#gl.deleteVertexArray(this.#layout);
  }

  #slotOf(page: HTMLCanvasElement): number {
    // The page of the last cell is nearly always that of the next.
    for (let slot = this.#pages.length - 1; slot >= 0; slot--) if (this.#pages[slot] === page) return slot;
    if (this.#pages.length === SLOTS.length) this.flush();
    return this.#pages.push(page) - 1;
  }
}
