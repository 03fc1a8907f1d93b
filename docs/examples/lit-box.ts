import { ActionManager } from "@babylonjs/core/Actions/actionManager";
import { ExecuteCodeAction } from "@babylonjs/core/Actions/directActions";
// This import gives the scene its picking, which the game itself does without.
import "@babylonjs/core/Culling/ray";
import { HemisphericLight } from "@babylonjs/core/Lights/hemisphericLight";
import { StandardMaterial } from "@babylonjs/core/Materials/standardMaterial";
import { Color3 } from "@babylonjs/core/Maths/math.color";
import { Vector3 } from "@babylonjs/core/Maths/math.vector";
import { CreateBox } from "@babylonjs/core/Meshes/Builders/boxBuilder";
import type { Scene } from "@babylonjs/core/scene";

const BLOCK_HEIGHT = 0.7;
const SIZE = 0.9;

export default function addLitBox(scene: Scene): void {
  new HemisphericLight("daylight", new Vector3(-0.3, 1, -0.8), scene);
  const material = new StandardMaterial("magenta", scene);
  material.diffuseColor = Color3.Magenta();
  material.specularColor = Color3.Black();
  const box = CreateBox("box", { size: SIZE }, scene);
  box.material = material;

  // A tap on the box turns it yellow.
  box.actionManager = new ActionManager(scene);
  box.actionManager.registerAction(
    new ExecuteCodeAction(ActionManager.OnPickTrigger, () => (material.diffuseColor = Color3.Yellow())),
  );

  // It stands on the top block, to the right of the penguin and partly behind it.
  scene.onBeforeRenderObservable.add(() => {
    const { score } = window.icejump.snapshot().players[0]!;
    box.position.set(0.6, score * BLOCK_HEIGHT + SIZE / 2, 0);
  });
}
