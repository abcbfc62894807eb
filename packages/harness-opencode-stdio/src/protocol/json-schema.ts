export type JsonSchema = Record<string, unknown>;

const HOLDS_SCHEMAS =
  /^(items|prefixItems|additionalItems|unevaluatedItems|contains|additionalProperties|unevaluatedProperties|propertyNames|not|if|then|else|allOf|anyOf|oneOf)$/;
const NAMES_SCHEMAS =
  /^(properties|patternProperties|dependentSchemas|dependencies|\$defs|definitions)$/;

const isSchema = (value: unknown): value is JsonSchema =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** A copy in which `change` has replaced every subschema. Data such as `const` and `enum` is left alone. */
export function mapSchema(
  schema: JsonSchema,
  change: (node: JsonSchema) => JsonSchema,
): JsonSchema {
  const visit = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(visit);
    return isSchema(value) ? mapSchema(value, change) : value;
  };
  const entries = Object.entries(schema).map(([keyword, value]): [string, unknown] => {
    if (HOLDS_SCHEMAS.test(keyword)) return [keyword, visit(value)];
    if (!NAMES_SCHEMAS.test(keyword) || !isSchema(value)) return [keyword, value];
    return [
      keyword,
      Object.fromEntries(Object.entries(value).map(([name, item]) => [name, visit(item)])),
    ];
  });
  return change(Object.fromEntries(entries));
}

/** Points the references of a schema that has moved to `pointer` there. Its definitions stay at the root. */
export function moveReferences(schema: JsonSchema, pointer: string): JsonSchema {
  return mapSchema(schema, node =>
    typeof node.$ref === 'string' && /^#($|\/(?!\$defs\/|definitions\/))/.test(node.$ref)
      ? { ...node, $ref: pointer + node.$ref.slice(1) }
      : node,
  );
}

/** A copy of `value` with the `default` of each property that it lacks, at any depth. */
export function withDefaults(schema: unknown, value: unknown): unknown {
  if (!isSchema(schema)) return value;
  if (Array.isArray(value)) return value.map(item => withDefaults(schema.items, item));
  if (!isSchema(value) || !isSchema(schema.properties)) return value;
  const filled = Object.entries(schema.properties).flatMap(([name, property]) => {
    if (Object.hasOwn(value, name)) return [[name, withDefaults(property, value[name])] as const];
    return isSchema(property) && 'default' in property ? [[name, property.default] as const] : [];
  });
  return { ...value, ...Object.fromEntries(filled) };
}
