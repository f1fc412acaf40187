/** One language's sentence for each code. A translation is typed as the English one, so a gap fails `tsc`. */
export type Sentences = Readonly<Record<string, (values: never) => string>>;
