declare module 'markdown-it-bracketed-spans' {
  export default function bracketedSpans(parser: unknown): void;
}

declare module 'markdown-it-footnote' {
  export default function footnotes(parser: unknown): void;
}
