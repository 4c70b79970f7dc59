declare module "worker:*" {
  const source: string;
  export default source;
}

declare module "*.css";
