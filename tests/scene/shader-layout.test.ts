import { expect, test } from "vitest";
import { attributeLayout, uniformLayout } from "../../src/scene/shader-layout";

test("uniforms are packed into whole vectors, and no field spans two", () => {
  expect(uniformLayout("LAMP_", (index) => `lamps[${index}]`, { at: 2, glowColour: 3, size: 1, age: 1 })).toEqual({
    at: { at: 0, glowColour: 4, size: 7, age: 8 },
    size: 12,
    defines: {
      LAMP_AT: "lamps[0].xy",
      LAMP_GLOW_COLOUR: "lamps[1].xyz",
      LAMP_SIZE: "lamps[1].w",
      LAMP_AGE: "lamps[2].x",
    },
  });
});

test("attributes follow each other with no gap, and a lone field is its whole attribute", () => {
  expect(attributeLayout("", { position: { at: 2, slot: 1 }, lit: { isLit: 1 } })).toEqual({
    at: { at: 0, slot: 2, isLit: 3 },
    size: 4,
    format: { position: 3, lit: 1 },
    defines: { AT: "position.xy", SLOT: "position.z", IS_LIT: "lit" },
  });
});
