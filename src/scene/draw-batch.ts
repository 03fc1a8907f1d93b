import { Buffer } from "@babylonjs/core/Buffers/buffer.pure";
import { Constants } from "@babylonjs/core/Engines/constants";
import type { BaseTexture } from "@babylonjs/core/Materials/Textures/baseTexture.pure";
import { ShaderMaterial } from "@babylonjs/core/Materials/shaderMaterial.pure";
import { Mesh } from "@babylonjs/core/Meshes/mesh.pure";
import cameraSource from "../../assets/shaders/camera.glsl?raw";
import { Geometry, offsetOf, strideOf, type Format } from "./geometry";
import { LEAN } from "./oblique-camera";
import type { Surface } from "./surface";
import { VIEW_LAYOUT } from "./view-uniforms";

/** The order of drawing. */
const ORDER = ["scenery", "blocks", "characters", "effects", "lab lines", "logo", "results", "text"] as const;
/** These are a rendering group of their own, which is drawn after any mesh that is added to the scene. */
const GUI: readonly string[] = ["lab lines", "logo", "results", "text"];

/** Ordinary blending that also keeps the target's opacity right, which the menus' transparent pictures need. */
export const STRAIGHT_BLENDING = Constants.ALPHA_LAYER_ACCUMULATE;

export interface DrawBatchOptions {
  name: (typeof ORDER)[number];
  vertex: string;
  fragment: string;
  /** The attributes of a vertex. Babylon.js needs the first to be a `position` of three floats. */
  format: Format;
  /** Attributes that change from instance to instance. */
  instanceFormat?: Format;
  /** Arrays of vec4. They are uploaded as they stand on every frame. */
  uniforms?: Record<string, Float32Array>;
  defines?: Record<string, number | string>;
  blend?: "straight" | "premultiplied";
  /** Whether it writes depth although it is blended, and leaves out its back faces. */
  solid?: boolean;
}

/** Defines that give a shader the index of each name in a list, as a float: ["wing"] gives WING 0.0. */
export function enumerate(names: readonly string[]): Record<string, string> {
  return Object.fromEntries(names.map((name, index) => [name.toUpperCase(), `${index}.0`]));
}

/** The GLSL that declares the attributes and the uniform arrays, so that a shader cannot disagree about their sizes. */
function declare(attributes: Format, uniforms: Record<string, Float32Array>): string {
  return [
    "precision highp float;",
    ...Object.entries(attributes).map(([name, size]) => `attribute ${size > 1 ? `vec${size}` : "float"} ${name};`),
    ...Object.entries(uniforms).map(([name, { length }]) => `uniform vec4 ${name}[${length / 4}];`),
    `const vec2 LEAN = vec2(${LEAN.x}, ${LEAN.y});`,
  ].join("\n");
}

function createMaterial({ scene, view }: Surface, options: DrawBatchOptions): ShaderMaterial {
  const { name, vertex, fragment, blend, solid = false } = options;
  const attributes = { ...options.format, ...options.instanceFormat };
  const uniforms = { camera: view, ...options.uniforms };
  const material = new ShaderMaterial(
    name,
    scene,
    { vertexSource: [declare(attributes, uniforms), cameraSource, vertex].join("\n"), fragmentSource: fragment },
    {
      attributes: Object.keys(attributes),
      uniforms: ["viewProjection"],
      defines: Object.entries({ ...VIEW_LAYOUT.defines, ...options.defines }).map(([key, value]) => `${key} ${value}`),
      needAlphaBlending: blend !== undefined,
      useClipPlane: false,
    },
  );
  // The material keeps the array itself, and hands it to WebGL, which takes a typed one.
  for (const [key, values] of Object.entries(uniforms)) material.setArray4(key, values as unknown as number[]);
  if (blend) material.alphaMode = blend === "straight" ? STRAIGHT_BLENDING : Constants.ALPHA_PREMULTIPLIED;
  material.backFaceCulling = material.forceDepthWrite = solid;
  material.sideOrientation = Constants.MATERIAL_CounterClockWiseSideOrientation;
  // What is drawn first or last needs no depth.
  if (name === "scenery" || GUI.includes(name))
    Object.assign(material, { depthFunction: Constants.ALWAYS, disableDepthWrite: true });
  material.checkReadyOnlyOnce = true;
  return material;
}

/** Many things in one mesh with one small shader, which places and animates them: one draw call. */
export class DrawBatch {
  readonly mesh: Mesh;
  private readonly layerMask: number;
  private vertices: Buffer | null = null;
  private instances: Buffer | null = null;

  constructor(
    surface: Surface,
    private readonly options: DrawBatchOptions,
  ) {
    const mesh = (this.mesh = new Mesh(options.name, surface.scene));
    this.layerMask = mesh.layerMask;
    mesh.material = createMaterial(surface, options);
    mesh.alphaIndex = ORDER.indexOf(options.name);
    mesh.renderingGroupId = GUI.includes(options.name) ? 1 : 0;
    // Only the shader knows where the vertices end up, so there are no bounds to cull or to pick by.
    mesh.alwaysSelectAsActiveMesh = mesh.doNotSyncBoundingInfo = true;
    mesh.isPickable = false;
    mesh.freezeWorldMatrix();
  }

  /** An empty batch is hidden by its layer mask, which leaves `isVisible` and `setEnabled` to whoever inspects the scene. */
  private set hasContent(hasContent: boolean) {
    this.mesh.layerMask = hasContent ? this.layerMask : 0;
  }

  /** Sets the texture that the fragment shader samples as `sheet`. */
  setTexture(texture: BaseTexture): void {
    (this.mesh.material as ShaderMaterial).setTexture("sheet", texture);
  }

  setGeometry({ vertices, indices }: Geometry): void {
    this.setData(vertices, indices);
  }

  /** `vertices` is kept: change it in place, and call `updateVertices`. */
  setData(vertices: Float32Array, indices: ArrayLike<number>): void {
    const { format } = this.options;
    const count = vertices.length / strideOf(format);
    this.vertices = this.attach(format, vertices, false, this.vertices);
    this.mesh.setIndices(new (count > 0xffff ? Uint32Array : Uint16Array)(indices), count, true);
    this.hasContent = indices.length > 0;
  }

  updateVertices(): void {
    this.vertices!.update(this.vertices!.getData()!);
  }

  /** The mesh's own indices, to be changed in place before `updateIndices`. */
  get indices(): Uint16Array | Uint32Array {
    return this.mesh.getIndices() as Uint16Array | Uint32Array;
  }

  updateIndices(count: number): void {
    // The mesh's own method would upload them all.
    if (count > 0)
      this.mesh
        .getEngine()
        .updateDynamicIndexBuffer(this.mesh.geometry!.getIndexBuffer()!, this.indices.subarray(0, count));
    this.drawIndices(count);
  }

  /** Draws only the first `count` indices from now on. */
  drawIndices(count: number): void {
    // A submesh that is less than its whole mesh needs bounds of its own, to be sorted by.
    this.mesh.subMeshes[0]!.setBoundingInfo(this.mesh.getBoundingInfo()).indexCount = count;
    this.hasContent = count > 0;
  }

  /** `data` is kept: change it in place, and call `updateInstances`. */
  setInstances(data: Float32Array): void {
    this.instances = this.attach(this.options.instanceFormat!, data, true, this.instances);
  }

  updateInstances(count: number): void {
    this.instances!.update(this.instances!.getData()!);
    this.mesh.forcedInstanceCount = count;
  }

  private attach(format: Format, data: Float32Array, instanced: boolean, replaced: Buffer | null): Buffer {
    const buffer = new Buffer(this.mesh.getEngine(), data, true, strideOf(format), false, instanced);
    for (const [name, size] of Object.entries(format))
      this.mesh.setVerticesBuffer(buffer.createVertexBuffer(name, offsetOf(format, name), size));
    replaced?.dispose();
    return buffer;
  }
}
