import { RegisterEnginesExtensionsEngineRenderTarget } from "@babylonjs/core/Engines/Extensions/engine.renderTarget.pure";
import { Color4 } from "@babylonjs/core/Maths/math.color.pure";
import type { Scene } from "@babylonjs/core/scene.pure";
import type { Renderer } from "../renderer";
import type { Pixels } from "./pixels";

const TRANSPARENT = new Color4(0, 0, 0, 0);
const POLL_MS = 4;
/** A browser that is going to restore a lost context does so within a second or two. */
const RESTORE_MS = 5000;
/** A busy GPU can be seconds behind. This limit only keeps a broken one from holding up the pictures for ever. */
const GPU_MS = 30_000;

/** Polls, so that the page never waits for the GPU. It counts polls and not time, because a hidden tab gets few. */
async function until(isDone: () => boolean, limitMs: number): Promise<void> {
  for (let polls = 0; !isDone(); polls++) {
    if (polls * POLL_MS > limitMs) throw new Error("The browser's graphics did not answer, so a picture is missing.");
    await new Promise((resume) => setTimeout(resume, POLL_MS));
  }
}

/** Draws scenes off the screen and reads their pixels back. It leaves the canvas as it is. */
export class Capture {
  private losses: number = 0;
  /** The context was lost and did not come back in time, so the next pictures need not wait for it again. */
  private hasGivenUp: boolean = false;

  constructor(private readonly renderer: Renderer) {
    RegisterEnginesExtensionsEngineRenderTarget();
    renderer.engine.onContextLostObservable.add(() => this.losses++);
  }

  /** The context knows that it is lost before the event that tells the renderer. */
  private get isLost(): boolean {
    return this.renderer.isContextLost || this.renderer.context.isContextLost();
  }

  /** Waits until there is a context to draw with. It rejects if a lost one stays lost. */
  async whenUsable(): Promise<void> {
    const limitMs = this.hasGivenUp ? 0 : RESTORE_MS;
    this.hasGivenUp = true;
    await until(() => !this.isLost, limitMs);
    this.hasGivenUp = false;
  }

  /** The scene on a transparent background, or null if the context was lost on the way. `samples` smooth its edges. */
  async pixelsOf(scene: Scene, width: number, height: number, samples: number = 1): Promise<Pixels | null> {
    const { engine, context: gl } = this.renderer;
    const { losses } = this;
    const wasLost = (): boolean => this.isLost || this.losses !== losses;
    await until(() => wasLost() || scene.isReady(), GPU_MS);
    if (wasLost()) return null;

    const target = engine.createRenderTargetTexture({ width, height }, { generateDepthBuffer: true, samples });
    // A scene binds the canvas as it begins to render and as it ends, so the target is bound after each.
    scene.autoClear = scene.autoClearDepthAndStencil = false;
    scene.onBeforeDrawPhaseObservable.addOnce(() => {
      engine.bindFramebuffer(target);
      engine.clear(TRANSPARENT, true, true);
    });
    try {
      scene.render();
      engine.bindFramebuffer(target);
      // Samples cannot be read. Resolving them leaves the framebuffer that has their averages bound for drawing.
      engine.resolveFramebuffer(target);
      gl.bindFramebuffer(gl.READ_FRAMEBUFFER, gl.getParameter(gl.DRAW_FRAMEBUFFER_BINDING));
      // Not awaited here: the canvas has to be bound again before the game's next frame.
      return this.read(width, height, wasLost);
    } finally {
      engine.restoreDefaultFramebuffer();
      target.dispose();
    }
  }

  /** Has the GPU copy the bound target into a buffer, and fetches that once a fence says that it is done. */
  private async read(width: number, height: number, wasLost: () => boolean): Promise<Pixels | null> {
    const gl = this.renderer.context;
    const data = new Uint8ClampedArray(4 * width * height);
    const buffer = gl.createBuffer();
    gl.bindBuffer(gl.PIXEL_PACK_BUFFER, buffer);
    gl.bufferData(gl.PIXEL_PACK_BUFFER, data.length, gl.STREAM_READ);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, 0);
    gl.bindBuffer(gl.PIXEL_PACK_BUFFER, null);
    const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    gl.flush();
    this.renderer.isReadingBack = true;
    try {
      await until(() => wasLost() || gl.getSyncParameter(fence!, gl.SYNC_STATUS) === gl.SIGNALED, GPU_MS);
      if (wasLost()) return null;
      gl.bindBuffer(gl.PIXEL_PACK_BUFFER, buffer);
      gl.getBufferSubData(gl.PIXEL_PACK_BUFFER, 0, data);
      gl.bindBuffer(gl.PIXEL_PACK_BUFFER, null);
      return wasLost() ? null : { width, height, data };
    } finally {
      this.renderer.isReadingBack = false;
      // A lost context has freed them already.
      if (!wasLost()) {
        gl.deleteSync(fence);
        gl.deleteBuffer(buffer);
      }
    }
  }
}
