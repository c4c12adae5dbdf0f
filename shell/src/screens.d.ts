// The build writes this module from the `screens` of part.ts.
declare module '@porchlight/screens' {
  export const screens: import('@porchlight/shared/contract/screen').BundledScreen[];
}
