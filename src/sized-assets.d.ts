declare module '*?sized' {
  const file: { url: string; bytes: number };
  export default file;
}
