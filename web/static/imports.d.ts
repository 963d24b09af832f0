// What the bundler makes of the files that are not scripts.

declare module "*.css" {}

declare module "*.svg" {
  const text: string;
  export default text;
}
