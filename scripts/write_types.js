// Writes the TypeScript types of everything on the wire, from the server's schema.
import { readFileSync, writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";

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
  bannerComment: "// Generated from the server's models by scripts/generate.",
});
writeFileSync("shared/generated/protocol.ts", types);
