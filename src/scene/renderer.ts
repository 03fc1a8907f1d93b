import { RegisterAbstractEngineDom } from "@babylonjs/core/Engines/AbstractEngine/abstractEngine.dom.pure";
import { RegisterAbstractEngineRenderPass } from "@babylonjs/core/Engines/AbstractEngine/abstractEngine.renderPass.pure";
import { RegisterAbstractEngineStates } from "@babylonjs/core/Engines/AbstractEngine/abstractEngine.states.pure";
import { RegisterAbstractEngineStencil } from "@babylonjs/core/Engines/AbstractEngine/abstractEngine.stencil.pure";
import { RegisterEnginesExtensionsEngineAlpha } from "@babylonjs/core/Engines/Extensions/engine.alpha.pure";
import { RegisterEngineDynamicBuffer } from "@babylonjs/core/Engines/Extensions/engine.dynamicBuffer.pure";
import { RegisterEngineUniformBuffer } from "@babylonjs/core/Engines/Extensions/engine.uniformBuffer.pure";
import type { ICanvas } from "@babylonjs/core/Engines/ICanvas";
import { Engine } from "@babylonjs/core/Engines/engine.pure";
import { Color4 } from "@babylonjs/core/Maths/math.color.pure";
import { SetMissingSideEffectWarningsEnabled } from "@babylonjs/core/Misc/devTools";
import { PerfCounter } from "@babylonjs/core/Misc/perfCounter";
import type { Scene } from "@babylonjs/core/scene.pure";
import { FaceTextures } from "./block-faces";
import { measureText } from "./measure-text";
import { attachPointersOnDemand } from "./pointers";
import { createSurface, type Surface } from "./surface";

const NIGHT = new Color4(0.04, 0.07, 0.21, 1);

class GameEngine extends Engine {
  /** The GUI's canvases are painted on the CPU. On the GPU, each new kind of shape would first stall to compile a shader. */
  override createCanvas(width: number, height: number): ICanvas {
    const canvas = super.createCanvas(width, height);
    canvas.getContext("2d", { willReadFrequently: true });
    return canvas;
  }

  /** Babylon's own method measures each new font size with elements in the page, which lays the page out twice. */
  override getFontOffset(font: string): { ascent: number; height: number; descent: number } {
    const { fontBoundingBoxAscent: ascent, fontBoundingBoxDescent: descent } = measureText("", font);
    return { ascent, descent, height: ascent + descent };
  }
}

/** The engine and the game's scene. */
export class Renderer implements Surface {
  readonly engine: Engine;
  readonly scene: Scene;
  readonly isContextMultisampled: boolean;
  readonly view: Float32Array;
  /** Textures never change once they are painted, so every `World` on this engine shares them. */
  readonly faces: FaceTextures;
  /** True from the loss of the WebGL context until Babylon.js has built everything on it again. */
  isContextLost: boolean = false;
  /** True while a menu's picture is on its way from the GPU. Fetching it waits for every frame that is drawn meanwhile. */
  isReadingBack: boolean = false;

  constructor(readonly context: WebGL2RenderingContext) {
    // A forgotten Register… call fails silently otherwise.
    SetMissingSideEffectWarningsEnabled(import.meta.env.MODE !== "production");
    RegisterAbstractEngineDom();
    RegisterAbstractEngineRenderPass();
    RegisterAbstractEngineStates();
    RegisterAbstractEngineStencil();
    RegisterEngineDynamicBuffer();
    RegisterEnginesExtensionsEngineAlpha();
    RegisterEngineUniformBuffer();

    // Babylon's performance counters read the clock several times a frame. The lab and the Inspector turn them on.
    PerfCounter.Enabled = false;
    this.engine = new GameEngine(context.canvas, true, { stencil: false });
    this.isContextMultisampled = context.getContextAttributes()?.antialias ?? false;
    this.engine.disableUniformBuffers = true;
    // Nothing else leaves the context's state changed, so what Babylon.js knows of it holds from frame to frame.
    this.engine.preventCacheWipeBetweenFrames = true;
    const { scene, view } = createSurface(this.engine);
    this.scene = scene;
    this.view = view;
    this.faces = new FaceTextures(scene);
    scene.clearColor = NIGHT;
    attachPointersOnDemand(scene);
    this.engine.onContextLostObservable.add(() => (this.isContextLost = true));
    this.engine.onContextRestoredObservable.add(() => (this.isContextLost = false));
  }

  /** Sizes the canvas for a stage of this size in CSS pixels, with `scale` of its own pixels to each. */
  resize(width: number, height: number, scale: number): void {
    // Picking needs this level, to turn a pointer's place into a pixel of the canvas.
    if (this.engine.getHardwareScalingLevel() !== 1 / scale) this.engine.setHardwareScalingLevel(1 / scale);
    this.engine.setSize(Math.round(width * scale), Math.round(height * scale));
  }

  render(): void {
    this.engine.beginFrame();
    this.scene.render();
    this.engine.endFrame();
  }
}

/** On a denser screen the steps that multisampling would smooth are too fine to see, and it can double a frame's cost. */
export function wantsMultisampling(): boolean {
  return devicePixelRatio < 2;
}

/** Null where the browser has no WebGL 2. A context's own multisampling can never be turned off. */
export function openContext(canvas: HTMLCanvasElement, antialias: boolean): WebGL2RenderingContext | null {
  return canvas.getContext("webgl2", { alpha: false, antialias, powerPreference: "high-performance" });
}
