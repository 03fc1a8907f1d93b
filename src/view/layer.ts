import { Buffer } from "@babylonjs/core/Buffers/buffer.pure";
import { Constants } from "@babylonjs/core/Engines/constants";
import { ShaderMaterial } from "@babylonjs/core/Materials/shaderMaterial.pure";
import { Mesh } from "@babylonjs/core/Meshes/mesh.pure";
import cameraSource from "../../assets/shaders/camera.glsl?raw";
import { strideOf, type Format, type Geometry } from "./geometry";
import type { Drawable, Stage } from "./stage";

/** Opaque layers go nearest first, so that no hidden pixel is coloured; blended ones go farthest first. */
const ORDER = ["figures", "slabs", "land", "lights", "particles", "panel", "lettering"] as const;

const BLENDS = {
  none: Constants.ALPHA_DISABLE,
  straight: Constants.ALPHA_COMBINE,
  premultiplied: Constants.ALPHA_PREMULTIPLIED,
};

export interface LayerOptions {
  name: (typeof ORDER)[number];
  vertex: string;
  fragment: string;
  format: Format;
  /** Attributes that change from instance to instance. */
  instanceFormat?: Format;
  /** Arrays of vec4. They are uploaded as they stand on every frame. */
  uniforms?: Record<string, Float32Array>;
  defines?: Record<string, number | string>;
  blend?: "straight" | "premultiplied";
  cull?: boolean;
}

/** One mesh with one small shader: one draw call. */
export class Layer implements Drawable {
  readonly order: number;
  visible: boolean = true;
  readonly mesh: Mesh;
  readonly material: ShaderMaterial;
  private readonly buffers: Map<Format, Buffer> = new Map();

  constructor(
    private readonly stage: Stage,
    private readonly options: LayerOptions,
  ) {
    const { name, vertex, fragment, format, instanceFormat, defines = {}, cull = false } = options;
    const uniforms = { camera: stage.view, ...options.uniforms };
    this.material = new ShaderMaterial(
      name,
      stage.scene,
      { vertexSource: cameraSource + vertex, fragmentSource: fragment },
      {
        attributes: Object.keys({ ...format, ...instanceFormat }),
        uniforms: Object.keys(uniforms),
        defines: Object.entries(defines).map(([key, value]) => `#define ${key} ${value}`),
      },
    );
    for (const [key, values] of Object.entries(uniforms)) this.material.setArray4(key, values as unknown as number[]);
    this.material.backFaceCulling = cull;
    this.material.freeze();

    this.mesh = new Mesh(name, stage.scene);
    this.mesh.material = this.material;
    this.mesh.doNotSyncBoundingInfo = true;
    this.mesh.freezeWorldMatrix();
    this.order = ORDER.indexOf(name);
    stage.add(this);
  }

  render(): void {
    if (!this.visible) return;
    this.stage.engine.setAlphaMode(BLENDS[this.options.blend ?? "none"]);
    this.mesh.render(this.mesh.subMeshes[0]!, false);
  }

  setGeometry({ vertices, indices, count }: Geometry): void {
    this.setBuffer(this.options.format, new Float32Array(vertices), false);
    this.mesh.setIndices(indices, count);
  }

  /** Gives the mesh vertex data that it may upload again and again. */
  setBuffer(format: Format, data: Float32Array, updatable: boolean): Buffer {
    const stride = strideOf(format);
    const buffer = new Buffer(
      this.stage.engine,
      data,
      updatable,
      stride,
      false,
      format === this.options.instanceFormat,
    );
    let offset = 0;
    for (const [name, size] of Object.entries(format)) {
      this.mesh.setVerticesBuffer(buffer.createVertexBuffer(name, offset, size), true, data.length / stride);
      offset += size;
    }
    this.buffers.get(format)?.dispose();
    this.buffers.set(format, buffer);
    return buffer;
  }

  dispose(): void {
    this.stage.remove(this);
    this.mesh.dispose();
    this.material.dispose();
    for (const buffer of this.buffers.values()) buffer.dispose();
  }
}
