// An oxlint plugin: refuses a property or a global that one of package.json's `browserslist` lacks, by MDN's data.
// It has no types to go by, so it knows a name only if no interface has had that name for long enough.
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
const { api, javascript } = require("@mdn/browser-compat-data");
const OLDEST = require("../package.json").browserslist.map((entry) => entry.replace(/^ios/, "safari_ios").split(" "));

/** The first of the oldest browsers that lacks a feature, if any does. */
function lacking({ __compat: { support } }) {
  const since = (first, version) => Boolean(first) && parseFloat(first.replace("≤", "")) <= Number(version);
  const has = ([browser, version]) =>
    [support[browser]]
      .flat()
      .some(
        ({ version_added: added, version_removed: removed, flags, prefix }) =>
          since(added, version) && !since(removed, version) && !flags && !prefix,
      );
  return OLDEST.find((oldest) => !has(oldest))?.join(" ");
}

/** For each name that is too new wherever it occurs, a browser that lacks it. TypeScript refuses experimental ones. */
function tooNew(features) {
  const named = features
    .filter(([, feature]) => feature.__compat && !feature.__compat.status?.experimental)
    .map(([key, feature]) => [key.replace(/_static$/, ""), lacking(feature)]);
  const old = new Set(named.filter(([, browser]) => !browser).map(([name]) => name));
  return new Map(named.filter(([name]) => !old.has(name)));
}

const interfaces = Object.entries({ ...api, ...javascript.builtins });
const GLOBALS = tooNew(interfaces);
// The members of an interface that is itself too new cannot be reached without naming it, or what holds it.
const MEMBERS = tooNew(
  interfaces.filter(([name]) => !GLOBALS.has(name)).flatMap(([, members]) => Object.entries(members)),
);

export default {
  meta: { name: "browsers" },
  rules: {
    supported: {
      meta: { schema: [{ type: "object", properties: { ownNames: { type: "array" } } }] },
      create(context) {
        /** The project's own names, and those that this file tests for: `"a" in b`, `!b.a`, `b.a?.c` or `b.a ?? c`. */
        const allowed = new Set(context.options[0].ownNames);
        const uses = [];
        return {
          BinaryExpression({ operator, left }) {
            if (operator === "in") allowed.add(left.value);
          },
          MemberExpression(node) {
            const { computed, object, property, parent } = node;
            if (computed || object.type === "ThisExpression") return;
            const isTested = parent.optional
              ? (parent.object ?? parent.callee) === node
              : ["!", "??"].includes(parent.operator);
            if (isTested) allowed.add(property.name);
            uses.push([property, MEMBERS]);
          },
          "Program:exit"() {
            for (const { identifier } of context.sourceCode.scopeManager.globalScope.through)
              if (!identifier.parent.type.startsWith("TS")) uses.push([identifier, GLOBALS]);
            for (const [node, names] of uses) {
              if (allowed.has(node.name) || !names.has(node.name)) continue;
              context.report({
                node,
                message: `${names.get(node.name)} lacks ${node.name}. Do without it, or test for it.`,
              });
            }
          },
        };
      },
    },
  },
};
