import { type ZodType, z } from 'zod';

export type Schema = z.core.JSONSchema.JSONSchema;

const COMPONENTS = '#/components/schemas/';

/** `links.issue` gives `LinksIssue`. Generators name their classes after it. */
export function typeName(text: string): string {
  return text.replace(/(?:^|[^a-zA-Z\d]+)(.?)/g, (_match, letter: string) => letter.toUpperCase());
}

export function objectOf(properties: Record<string, Schema>): Schema {
  return { type: 'object', properties, required: Object.keys(properties) };
}

/** Leaves out what is true today but no promise, and what other languages cannot read. */
function makePortable({ jsonSchema: schema }: { jsonSchema: Schema }): void {
  // Answers may gain fields.
  if (schema.additionalProperties === false) delete schema.additionalProperties;
  if (schema.minimum === Number.MIN_SAFE_INTEGER) delete schema.minimum;
  if (schema.maximum === Number.MAX_SAFE_INTEGER) delete schema.maximum;
  // Python's regular expressions have no \p{…}, and Go's no look-ahead.
  if (schema.format || /\\p\{|\(\?[=!<]/.test(schema.pattern ?? '')) delete schema.pattern;
}

/** The document's named schemas. */
export class Components {
  readonly schemas: Record<string, Schema> = {};
  readonly #shared = new Map<string, Schema>();

  /** Answers with a reference to it. */
  add(name: string, schema: Schema): Schema {
    if (name in this.schemas) throw new Error(`Two schemas of the API are named ${name}`);
    this.schemas[name] = schema;
    return { $ref: COMPONENTS + name };
  }

  /** Like `add`, and whatever is converted later refers to it where it would hold a copy. */
  share(name: string, parser: ZodType): Schema {
    const schema = this.convert(name, parser, 'output');
    const reference = this.add(name, schema);
    this.#shared.set(JSON.stringify(schema), reference);
    return reference;
  }

  /** For a schema that is to be added as `name`. Its recursive parts are added under names that begin so. */
  convert(name: string, parser: ZodType, io: 'input' | 'output'): Schema {
    const converted = z.toJSONSchema(parser, { io, unrepresentable: 'any', override: makePortable });
    const partName = (key: string): string => name + typeName(key.replace('__schema', 'part'));
    const {
      $schema,
      $defs = {},
      ...schema
    }: Schema = JSON.parse(JSON.stringify(converted), (key, value) => {
      if (key === '$ref' && typeof value === 'string')
        return COMPONENTS + (value === '#' ? name : partName(value.replace('#/$defs/', '')));
      return (value?.type === 'object' && this.#shared.get(JSON.stringify(value))) || value;
    });
    for (const [key, part] of Object.entries($defs)) this.add(partName(key), part);
    return schema;
  }

  /** Converts and adds. */
  name(name: string, parser: ZodType, io: 'input' | 'output'): Schema {
    return this.add(name, this.convert(name, parser, io));
  }
}

export function asJson(schema: Schema): object {
  return { 'application/json': { schema } };
}
