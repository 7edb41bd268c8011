// Writes the TypeScript types of everything on the wire, and its limits, from the server's schema.
import { readFileSync, writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";

const BANNER = "// Generated from the server's models by scripts/generate.";

const text = readFileSync("shared/generated/openapi.json", "utf8").replaceAll(
  "#/components/schemas/",
  "#/$defs/",
);
// A title on a field would become a type of its own.
const { schemas } = JSON.parse(text, (name, value) => (name === "title" ? undefined : value)).components;

const everything = {
  anyOf: Object.keys(schemas).map((name) => ({ $ref: `#/$defs/${name}` })),
  $defs: schemas,
};
const types = await compile(everything, "Anything", {
  additionalProperties: false,
  ignoreMinAndMaxItems: true,
  bannerComment: BANNER,
});
writeFileSync("shared/generated/protocol.ts", types);

const LIMITS = { maxLength: "MAX", maxItems: "MAX", maximum: "MAX", minimum: "MIN", pattern: "PATTERN" };

/** A constant for each, such as MAX_NEW_PLAYER_NAME, so that a page is built with only those that it uses. */
function* limitsOf(name, field) {
  for (const [keyword, prefix] of Object.entries(LIMITS)) {
    if (keyword in field) yield `export const ${prefix}_${name} = ${JSON.stringify(field[keyword])};`;
  }
  for (const choice of field.anyOf ?? []) yield* limitsOf(name, choice);
  if (field.items) yield* limitsOf(`${name}_ITEM`, field.items);
  if (field.additionalProperties?.type) yield* limitsOf(`${name}_VALUE`, field.additionalProperties);
}

const limits = Object.entries(schemas).flatMap(([shape, { properties = {} }]) =>
  Object.entries(properties).flatMap(([name, field]) => [
    ...limitsOf(`${shape.replace(/\B[A-Z]/g, "_$&")}_${name}`.toUpperCase(), field),
  ]),
);
writeFileSync("shared/generated/limits.ts", `${[BANNER, ...limits].join("\n")}\n`);
