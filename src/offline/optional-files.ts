/** Files that "Ready offline" leaves out: they are cached on first use, or all at once from Settings. */
export const isOptional = (url: string): boolean =>
  /^assets\/(.*asyncify|pose-|body\.worker|signs-|lookup\.worker|stock-|heic|libheif)/.test(url);

/** What only the command line and programs that embed the package load. The app never caches these. */
export const NOT_FOR_THE_APP = [
  'headless.html',
  'assets/headless-*',
  'library.js',
  'element.js',
  'assets/ort.*.js',
];
