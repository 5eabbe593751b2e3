/** Vitest provides it, and the server's walk finds its fixtures with it. */
interface ImportMeta {
  glob<Module>(pattern: string, options: { eager: true; import: string }): Record<string, Module>;
}
