/** The arguments of `.option()` for `--with`, which may be repeated. */
export const withOption = [
  '--with <pack>',
  'a pack that it depends on; may be repeated',
  (location: string, earlier: string[] = []) => [...earlier, location],
] as const;
