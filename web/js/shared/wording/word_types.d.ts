// With these, tsc refuses a key that English lacks, and a call that leaves out one of its parameters.

type English = typeof import("../../languages/en.js").WORDS;

export type Key = keyof English;
export type Param = string | number | readonly string[];
export type Params = Record<string, Param>;
/** A text, or one for each plural form that the language has. */
export type Wording = string | (Partial<Record<Intl.LDMLPluralRule, string>> & { other: string });

type NamesIn<Text> = Text extends `${string}{${infer Inside}}${infer Rest}`
  ? (Inside extends `${infer Name}:${string}` ? Name : Inside) | NamesIn<Rest>
  : Text extends object
    ? "count" | NamesIn<Text[keyof Text]>
    : never;

export type Given<K extends Key, Value> = [NamesIn<English[K]>] extends [never]
  ? [Record<string, Value>?]
  : [Record<NamesIn<English[K]>, Value> & Record<string, Value>];
