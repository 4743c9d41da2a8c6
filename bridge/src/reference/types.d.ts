// Generated from the .proto files, and served as /api/types.d.ts. Do not edit.

/** A message as it may be sent: any field left out, and enums short. */
export type Input<T> = T extends keyof ShortNames
  ? T | ShortNames[T]
  : T extends (infer Element)[]
    ? Input<Element>[]
    : T extends object
      ? { [Field in keyof T]?: Input<T[Field]> }
      : T;

/** What a record holds. */
export type Body = { "@type": string } & Records[keyof Records];
