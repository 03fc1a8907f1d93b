/**
 * Runs in the page: lists what is too small, cut off, or on top of something else. What the canvas shows is measured
 * too: text from the quads that are drawn and the fonts that painted them, and characters from their pixels.
 */
export function layoutFaults(insets) {
  const { scene } = window.icejump;
  const engine = scene.getEngine();
  const dialog = document.querySelector("dialog[open]");
  const stage = document.querySelector("#stage").getBoundingClientRect();
  const faults = [];
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true });
  const boxOf = (element) => ({
    name: element.id || element.name || element.ariaLabel || element.textContent,
    ...element.getBoundingClientRect().toJSON(),
  });

  /** A box for each sprite of a GUI mesh that shows, with its smallest text. */
  function spritesOf(meshName) {
    const mesh = scene.getMeshByName(meshName);
    const { sprites, page } = mesh.material._vectors4Arrays;
    const texture = mesh.material.getActiveTextures()[0];
    const { width, height } = texture.getSize();
    const painted = window.painted.filter(({ canvas, text }) => canvas === texture.getContext().canvas && text.trim());
    const quads = mesh.getVertexBuffer("position").getData();
    const boxes = new Map();
    // A label that has become shorter leaves quads behind, which are not listed.
    for (let index = 0; index < mesh.subMeshes[0].indexCount; index += 6) {
      const at = 5 * mesh.getIndices()[index];
      const [left, top, sprite, u, v] = quads.subarray(at);
      const [right, bottom, , toU, toV] = quads.subarray(at + 10);
      const [x, y, scale, opacity] = sprites.subarray(8 * sprite);
      if (left === right || opacity < 0.5) continue;
      const within = painted.filter(
        (piece) =>
          piece.x >= u * width && piece.x < toU * width && piece.y > (1 - v) * height && piece.y < (1 - toV) * height,
      );
      const isText = meshName === "text";
      if (isText && within.length === 0) continue;
      const sizes = within.map(({ font }) => (scale * /([\d.]+)px/.exec(font)[1]) / page[2]);
      const size = Math.min(...sizes);
      // A glyph's quad has room to spare around its ink.
      const [across, down] = isText ? [0.12 * size, (scale * (bottom - top) - size) / 2] : [0, 0];
      const box = boxes.get(sprite) ?? { name: isText ? "" : meshName, left: Infinity, right: -Infinity };
      boxes.set(sprite, {
        name: box.name + (isText ? within[0].text : ""),
        left: Math.min(box.left, stage.left + x + scale * left + across),
        right: Math.max(box.right, stage.left + x + scale * right - across),
        top: stage.top + y + scale * top + down,
        bottom: stage.top + y + scale * bottom - down,
      });
      if (size < 11.99) faults.push(`“${within[sizes.indexOf(size)].text}” is ${size.toFixed(1)} px`);
    }
    return [...boxes.values()];
  }

  /** Gives a check on whether a box holds any pixel of a character. */
  function findCharacters() {
    for (const mesh of scene.meshes) mesh.isVisible = mesh.name === "characters";
    scene.render();
    for (const mesh of scene.meshes) mesh.isVisible = true;
    const gl = engine.getRenderingCanvas().getContext("webgl2");
    const [width, height] = [gl.drawingBufferWidth, gl.drawingBufferHeight];
    const pixels = new Uint32Array(width * height);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(pixels.buffer));
    const points = [];
    const empty = pixels.at(-1);
    for (let i = 0; i < pixels.length; i++) {
      if (pixels[i] !== empty)
        points.push([
          stage.left + ((i % width) / width) * stage.width,
          stage.bottom - (i / pixels.length) * stage.height,
        ]);
    }
    if (points.length === 0 && window.icejump.snapshot().outcome === "playing") faults.push("no character was found");
    return (box) =>
      points.some(([x, y]) => x > box.left + 1 && x < box.right - 1 && y > box.top + 1 && y < box.bottom - 1);
  }

  const root = dialog ?? document.querySelector("main");
  const controls = [...root.querySelectorAll("button, input, select")].filter(isShown);
  for (const control of controls) {
    const { name, width, height } = boxOf(control);
    if (Math.min(width, height) < 43.99) faults.push(`${name} is under 44 px`);
    if (control.tagName === "BUTTON" && control.scrollWidth > control.clientWidth) faults.push(`${name} overflows`);
  }
  for (const element of [...root.querySelectorAll(":not(.unseen)")].filter(isShown)) {
    const hasText = [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
    const size = parseFloat(getComputedStyle(element).fontSize);
    if (hasText && size < 12) faults.push(`“${element.textContent}” is ${size} px`);
  }
  for (const part of root.querySelectorAll("header, .content, #results :is(p, ul, .headline)"))
    if (part.scrollWidth > part.clientWidth + 1) faults.push(`“${part.textContent.slice(0, 40)}” has too little room`);

  const elements = dialog
    ? [dialog]
    : [
        ...root.querySelectorAll(
          "button:not(#notices *), input, #notices p, #strips i, #results, #goals li, #round :is(p, li)",
        ),
      ];
  const drawn = dialog ? [] : ["logo", "text"].flatMap(spritesOf);
  const boxes = [...elements.filter(isShown).map(boxOf), ...drawn];
  if (!dialog && drawn.length === 0 && !root.querySelector("#results")) faults.push("no text was found");
  const holdsCharacter = findCharacters();
  // The winner of a round of Climb stays wherever it was.
  const { mode, screen, players } = window.icejump.snapshot();
  const mayCover = dialog ? !dialog.matches(".wardrobe") : mode === "climb" && screen === "over" && players.length > 1;

  boxes.forEach((a, i) => {
    // The wardrobe reaches the screen's edges, and keeps clear of the insets by its padding.
    const [left, top, right, bottom] =
      drawn.includes(a) || dialog?.matches(".wardrobe")
        ? dialog
          ? [0, 0, innerWidth, innerHeight]
          : [stage.left, stage.top, stage.right, stage.bottom]
        : [insets.left, insets.top, innerWidth - insets.right, innerHeight - insets.bottom];
    if (a.left < left - 1 || a.top < top - 1 || a.right > right + 1 || a.bottom > bottom + 1)
      faults.push(`${a.name} is cut off`);
    if (!mayCover && holdsCharacter(a)) faults.push(`${a.name} covers a character`);
    for (const b of boxes.slice(i + 1)) {
      const depth = Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top);
      if (depth > 0.5) faults.push(`${a.name} overlaps ${b.name}`);
    }
  });
  return { faults, drawn };
}
