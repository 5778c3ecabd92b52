declare module '*?sized' {
  const file: { url: string; bytes: number; sha256: string };
  export default file;
}
