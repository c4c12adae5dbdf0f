// The server's build writes this module from `shared` in webpack.config.ts.
declare module 'virtual:provided' {
  export const provided: Record<import('@porchlight/shared/contract').ProvidedModule, object>;
}
